import { expect, onTestFinished, test, vi } from "vitest";
import { onEachEngine, silentLog } from "../../test/databases.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { MAX_WORLDS_PER_ACCOUNT } from "./catalog.ts";
import { MAX_CHARACTERS_PER_WORLD, readCharacters } from "./characters.ts";
import { LEASE_MS, RENEW_EVERY_MS } from "./lease.ts";
import { LONGEST_RETRY_MS, SAVE_GAP_MS } from "./open-world.ts";
import { REOPEN_WAIT_MS, SHUTDOWN_WAIT_MS, Worlds } from "./worlds.ts";

const AUTOSAVE_MS = 60_000;

/** What one server process has: its own connection, clock and open worlds. */
async function startProcess(store) {
  const db = await store.open();
  const clock = new ManualClock();
  const onSaveFailure = vi.fn();
  const worlds = new Worlds({ db, clock, log: silentLog, autosaveMs: AUTOSAVE_MS, onSaveFailure });
  onTestFinished(() => Promise.all([worlds.closeAll(), clock.advance(SHUTDOWN_WAIT_MS)]));
  return { db, clock, worlds, onSaveFailure };
}

/** Plays a world as a session would. Change `state` to play. */
function play(world) {
  const state = structuredClone(world.saved);
  const session = { state, snapshot: vi.fn(() => state), onFailing: vi.fn(), onLost: vi.fn() };
  world.attach(session);
  return session;
}

onEachEngine(({ engine, createStore }) => {
  async function setUp() {
    const store = await createStore();
    const here = await startProcess(store);
    const accounts = ["ann", "bob"].map((id) => ({ id, email: id, password_hash: "", created_at: "" }));
    await here.db.insertInto("accounts").values(accounts).execute();
    const { id } = await here.worlds.catalog.create("ann", "Atoll");
    const row = () => here.db.selectFrom("worlds").selectAll().where("id", "=", id).executeTakeFirst();
    const stored = async () => ({
      data: JSON.parse((await row()).data),
      characters: await readCharacters(here.db, id),
    });
    return { ...here, store, id, row, stored };
  }

  async function setUpPlaying() {
    const setup = await setUp();
    const world = await setup.worlds.open(setup.id, "ann", "first");
    return { ...setup, world, session: play(world) };
  }

  test("a new world opens empty, and only for its owner", async () => {
    const { worlds, id } = await setUp();
    for (const [worldId, accountId] of [
      [id, "bob"],
      ["unknown", "ann"],
      ["\0", "ann"],
    ]) {
      await expect(worlds.open(worldId, accountId, "s")).rejects.toMatchObject({ code: "NOT_OWNER" });
    }
    const world = await worlds.open(id, "ann", "s");
    expect(world).toMatchObject({ id, name: "Atoll", ownerId: "ann", seed: expect.any(Number) });
    expect(world.saved).toEqual({ data: null, characters: {} });
    await expect(worlds.open(id, "bob", "t")).rejects.toMatchObject({ code: "NOT_OWNER" });
  });

  test("of many sessions that open a world at once, one gets it and the rest are sent there", async () => {
    const { worlds, id } = await setUp();
    const results = await Promise.all(["0", "1", "2", "3"].map((session) => worlds.open(id, "ann", session)));
    const winner = String(results.findIndex((result) => "saved" in result));
    expect(results.filter((result) => result.openIn === winner)).toHaveLength(3);
  });

  test("closing takes the snapshot at once, and opening again meanwhile waits for its save", async () => {
    const { worlds, id, world, session } = await setUpPlaying();
    const played = { data: { sign: "\0 🏝 \ud800" }, characters: { pip: { x: 0.1 + 0.2 } } };
    Object.assign(session.state, structuredClone(played));
    void world.close();
    session.state.characters.pip.x = 99;
    expect((await worlds.open(id, "ann", "second")).saved).toEqual(played);
  });

  test("a closed world leaves no timer running", async () => {
    const { clock, world, row } = await setUpPlaying();
    await Promise.all([world.close(), world.close()]);
    expect(clock.pendingTimers).toBe(0);
    expect(await row()).toMatchObject({ lease_id: null, lease_session_id: null, lease_until: null });
  });

  test("each autosave writes the world and only the characters that changed", async () => {
    const { db, clock, session, stored } = await setUpPlaying();
    Object.assign(session.state, { data: 1, characters: { idle: 1, busy: 1, gone: 1 } });
    clock.advance(AUTOSAVE_MS - 1);
    expect(session.snapshot).not.toHaveBeenCalled();
    clock.advance(1);
    await expect.poll(stored).toEqual(session.state);

    Object.assign(session.state, { data: 2, characters: { idle: 1, busy: 2 } });
    clock.advance(AUTOSAVE_MS);
    await expect.poll(stored).toEqual({ data: 2, characters: { idle: 1, busy: 2, gone: 1 } });
    const [busy, gone, idle] = await db.selectFrom("characters").select("changed_at").orderBy("id").execute();
    expect(idle).toEqual(gone);
    expect(Date.parse(busy.changed_at) - Date.parse(idle.changed_at)).toBe(AUTOSAVE_MS);
  });

  test("the first player to leave is saved at once, and a crowd behind them in one more save", async () => {
    const { clock, world, session, stored } = await setUpPlaying();
    for (let player = 0; player < 50; player++) {
      session.state.characters[player] = player;
      world.saveSoon();
    }
    await expect.poll(stored).toEqual({ data: null, characters: { 0: 0 } });
    clock.advance(SAVE_GAP_MS);
    await expect.poll(stored).toEqual(session.state);
    expect(session.snapshot).toHaveBeenCalledTimes(2);
  });

  test("a failed save writes nothing, is shown, and is retried until it succeeds", async () => {
    const { store, clock, world, session, stored, row, onSaveFailure } = await setUpPlaying();
    await store.breakSaves();
    Object.assign(session.state, { data: "built", characters: { left: 1 } });
    world.saveSoon();
    await expect.poll(() => onSaveFailure).toHaveBeenCalledTimes(1);
    session.state.characters = {};
    clock.advance(LONGEST_RETRY_MS);
    await expect.poll(() => onSaveFailure).toHaveBeenCalledTimes(2);
    expect((await row()).data).toBe("null");

    await store.mendSaves();
    clock.advance(LONGEST_RETRY_MS);
    await expect.poll(() => session.onFailing.mock.calls).toEqual([[true], [false]]);
    expect(await stored()).toEqual({ data: "built", characters: { left: 1 } });
  });

  test("a last save that fails is kept after the session has gone, and the world waits for it", async () => {
    const { store, clock, worlds, id, world, session, onSaveFailure } = await setUpPlaying();
    await store.breakSaves();
    session.state.characters.pip = 7;
    const closed = world.close();
    await expect.poll(() => onSaveFailure).toHaveBeenCalled();

    const timers = clock.pendingTimers;
    const impatient = worlds.open(id, "ann", "second");
    await expect.poll(() => clock.pendingTimers).toBe(timers + 1);
    clock.advance(REOPEN_WAIT_MS);
    await expect(impatient).rejects.toThrow("still being saved");
    await expect.poll(() => onSaveFailure).toHaveBeenCalledTimes(2);

    await store.mendSaves();
    clock.advance(LONGEST_RETRY_MS);
    await closed;
    expect((await worlds.open(id, "ann", "third")).saved.characters).toEqual({ pip: 7 });
    expect(session.onFailing).not.toHaveBeenCalled();
  });

  test("a game that throws while saving leaves the last good save, and its world can still close", async () => {
    const { clock, world, session, stored, row } = await setUpPlaying();
    session.state.data = "good";
    world.saveSoon();
    await expect.poll(stored).toEqual(session.state);
    session.snapshot.mockReturnValue({ data: "bad", characters: { pip: 1n } });
    clock.advance(AUTOSAVE_MS);
    await expect.poll(() => session.onFailing).toHaveBeenCalledWith(true);
    await world.close();
    expect(await row()).toMatchObject({ data: '"good"', lease_id: null });
  });

  test("a save that is not JSON is not opened, held or overwritten", async () => {
    const { store, worlds, id, row } = await setUp();
    await store.run("update worlds set data = '{torn'");
    await expect(worlds.open(id, "ann", "s")).rejects.toThrow(SyntaxError);
    expect(await row()).toMatchObject({ data: "{torn", lease_id: null });
  });

  test("shutdown saves every world and opens no more", async () => {
    const { worlds, id, session, stored } = await setUpPlaying();
    session.state.data = "last";
    await worlds.closeAll();
    expect(await stored()).toEqual(session.state);
    await expect(worlds.open(id, "ann", "late")).rejects.toThrow("stopping");
  });

  test("shutdown gives up on a database that keeps failing", async () => {
    const { store, clock, worlds, session, onSaveFailure } = await setUpPlaying();
    await store.breakSaves();
    session.state.characters.pip = 1;
    const stopped = worlds.closeAll();
    await expect.poll(() => onSaveFailure).toHaveBeenCalled();
    clock.advance(SHUTDOWN_WAIT_MS);
    await stopped;
    expect(clock.pendingTimers).toBe(0);
  });

  test("a full world forgets the characters that have gone longest without a change", async () => {
    const { clock, world, session, stored } = await setUpPlaying();
    session.state.characters = { oldest: 0, regular: 0 };
    world.saveSoon();
    await expect.poll(stored).toEqual(session.state);
    for (let guest = 1; guest < MAX_CHARACTERS_PER_WORLD; guest++) session.state.characters[`guest${guest}`] = 0;
    session.state.characters.regular = 1;
    clock.advance(1);
    await world.close();
    const { oldest: _, ...rest } = session.state.characters;
    expect((await stored()).characters).toEqual(rest);
  });

  test("an account's worlds are capped, even when asked for all at once", async () => {
    const { worlds } = await setUp();
    const asked = Array.from({ length: MAX_WORLDS_PER_ACCOUNT + 5 }, () => worlds.catalog.create("bob", "More"));
    const refused = (await Promise.allSettled(asked)).flatMap(({ reason }) => reason?.code ?? []);
    expect(refused).toEqual(Array(5).fill("CONFLICT"));
  });

  test("an open world cannot be deleted, and a closed one takes its characters with it", async () => {
    const { db, worlds, id, world, session, row } = await setUpPlaying();
    session.state.characters.pip = 1;
    await expect(worlds.delete(id, "ann")).rejects.toMatchObject({ code: "CONFLICT" });
    void world.close();
    await worlds.delete(id, "ann");
    expect(await row()).toBeUndefined();
    expect(await readCharacters(db, id)).toEqual({});
  });

  test.each([
    ["saves", ({ world }) => world.saveSoon()],
    ["renews", ({ clock }) => clock.advance(RENEW_EVERY_MS)],
  ])("a process that was taken for dead learns so when it next %s, and overwrites nothing", async (_, wake) => {
    const first = await setUpPlaying();
    const second = await startProcess(first.store);
    // On SQLite the other process can only be this one restarted, so there is no wait.
    if (engine === "postgres") second.clock.advance(LEASE_MS);
    await second.worlds.open(first.id, "ann", "second");

    Object.assign(first.session.state, { data: "stale", characters: { pip: "stale" } });
    wake(first);
    await expect.poll(() => first.session.onLost).toHaveBeenCalledTimes(1);
    await first.world.close();
    expect(await first.stored()).toEqual({ data: null, characters: {} });
    expect((await first.row()).lease_session_id).toBe("second");
  });

  if (engine !== "postgres") return;

  test("another process is sent to the session for as long as the lease is renewed", async () => {
    const { store, clock, id, world, row } = await setUpPlaying();
    const other = await startProcess(store);
    for (let elapsedMs = 0; elapsedMs < 2 * LEASE_MS; elapsedMs += RENEW_EVERY_MS) {
      clock.advance(RENEW_EVERY_MS);
      other.clock.advance(RENEW_EVERY_MS);
      await expect.poll(async () => Date.parse((await row()).lease_until)).toBe(clock.wallMs() + LEASE_MS);
      expect(await other.worlds.open(id, "ann", "second")).toEqual({ openIn: "first" });
    }
    await expect(other.worlds.delete(id, "ann")).rejects.toMatchObject({ code: "CONFLICT" });
    await world.close();
    expect(await other.worlds.open(id, "ann", "second")).toHaveProperty("saved");
  });

  test("of several processes that open a world at once, one gets it", async () => {
    const { store, id } = await setUp();
    const processes = await Promise.all([0, 1, 2].map(() => startProcess(store)));
    const results = await Promise.all(processes.map(({ worlds }, index) => worlds.open(id, "ann", String(index))));
    const winner = String(results.findIndex((result) => "saved" in result));
    expect(results.filter((result) => result.openIn === winner)).toHaveLength(2);
  });
});
