import { CLOSE } from "@romp/shared/protocol/codes";
import { describe, expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { newStore } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { ADMIN, startTestServer } from "../../test/test-server.ts";
import { LONGEST_RETRY_MS, SAVE_GAP_MS } from "../storage/open-world.ts";

const AUTOSAVE_MS = 20_000;
const HOLD_MS = 5000;
const PIP = { deviceId: "pips-phone-0123456789" };
const MOE = { deviceId: "moes-phone-0123456789" };

describe.each(DOORS)("at the %s door", (door) => {
  async function setUp() {
    const store = newStore();
    const env = { DATA_DIR: store.dataDir, AUTOSAVE_MS, GAME_HOLD_MS: HOLD_MS, LOBBY_HOLD_MS: HOLD_MS };
    const server = await startTestServer(env);
    const island = await newIsland(server, await register(server));
    const restart = () => server.stop().then(() => startTestServer(env));
    return { store, server, island, restart };
  }

  /** A guest has built a lantern, and nothing has been saved yet. */
  async function setUpBuilt() {
    const setup = await setUp();
    const { server, island, store } = setup;
    const display = await server.display(door, island);
    const guest = await server.phone(display, door, PIP);
    const { own } = await dropIn(guest);
    const tile = await buildLantern(server, guest, own);
    const db = await store.open();
    const row = () => db.selectFrom("worlds").selectAll().executeTakeFirstOrThrow();
    const isSaved = async () => JSON.parse((await row()).data)?.built.lantern.includes(tile) === true;
    expect(await isSaved()).toBe(false);
    return { ...setup, db, display, guest, own, tile, row, isSaved };
  }

  /** Gives the error that choosing draws. */
  function refusalToSelect(client, choice) {
    const errors = client.all("error").length;
    client.send("select_game", choice);
    return client.until(() => client.all("error")[errors]);
  }

  async function select(client, choice, worldName) {
    client.send("select_game", choice);
    await client.until(({ lobby }) => lobby.worldName === worldName);
  }

  test("only its owner opens a world", async () => {
    const { server, island } = await setUp();
    const host = await server.phone(await server.display(door), door);
    for (const [slip, code, number] of [
      [{ accountToken: await register(server, "bob@example.com") }, "NOT_OWNER", CLOSE.notOwner],
      [{ worldId: "no-such-world" }, "NOT_OWNER", CLOSE.notOwner],
      [{ accountToken: "nonsense" }, "AUTH_FAILED", CLOSE.authFailed],
    ]) {
      const refusal = door === "colyseus" ? { code, number } : { code };
      await expect(server.display(door, { ...island, ...slip })).rejects.toMatchObject(refusal);
      expect(await refusalToSelect(host, { ...island, ...slip })).toMatchObject({ code });
    }
    const { accountToken: _, ...signedOut } = island;
    await expect(server.display(door, signedOut)).rejects.toMatchObject({ code: "AUTH_FAILED" });
    expect(host.lobby.game).toBe("dash");
    expect(await server.sessionIds()).toHaveLength(1);
  });

  test("the host's choice turns the lobby into the world, where heroes may repeat", async () => {
    const { server, island } = await setUp();
    const display = await server.display(door);
    const [host, guest] = [await server.phone(display, door), await server.phone(display, door)];
    expect(await refusalToSelect(guest, island)).toMatchObject({ code: "NOT_HOST" });
    await select(host, island, "Atoll");
    const [heroId] = host.lobby.heroes;
    for (const phone of [host, guest]) expect(await phone.ask("select_hero", { heroId })).toBeUndefined();
    expect((await dropIn(host)).own.ownsWorld).toBe(true);
    expect((await dropIn(guest)).own.ownsWorld).toBe(false);
  });

  test("guests keep a world open after its owner has left, and more can come", async () => {
    const { server, island } = await setUp();
    const display = await server.display(door, island);
    const owner = await server.phone(display, door, { accountToken: island.accountToken });
    const guest = await server.phone(display, door, PIP);
    const tile = await buildLantern(server, owner, (await dropIn(owner)).own);
    await dropIn(guest);
    await owner.ask("leave");
    await display.drop();
    await server.advance(2 * HOLD_MS);
    expect(guest.lobby).toMatchObject({ phase: "playing", paused: false, hostId: guest.id });
    expect((await dropIn(await server.phone(display, door, MOE))).built.lantern).toContain(tile);
  });

  test("opening a world that is open leads to its session, even twice at once", async () => {
    const { server, island } = await setUp();
    const displays = await Promise.all([1, 2, 3].map(() => server.display(door, island)));
    const [{ sessionId, joinUrl }] = displays.map(({ welcome }) => welcome);
    expect(await server.sessionIds()).toEqual([sessionId]);
    for (const { welcome } of displays) expect(welcome.sessionId).toBe(sessionId);

    const elsewhere = await server.phone(await server.display(door), door);
    expect(await refusalToSelect(elsewhere, island)).toMatchObject({ code: "WORLD_OPEN", link: joinUrl });
    expect(elsewhere.lobby.game).toBe("dash");
  });

  test("the 51st player is told that the world is full, until somebody leaves", async () => {
    const { server, island } = await setUp();
    const display = await server.display(door, island);
    const guests = [];
    while (guests.length < 50) guests.push(await server.phone(display, door));
    await dropIn(guests[0]);
    const full = { code: "SESSION_FULL", message: expect.stringContaining("full") };
    await expect(server.phone(display, door)).rejects.toMatchObject(full);
    expect(await server.sessionIds()).toHaveLength(1);
    await guests[49].ask("leave");
    expect((await dropIn(await server.phone(display, door))).own.shells).toBe(10);
  });

  test("after a restart all is there, and a character comes back with its own device only", async () => {
    const { server, island, guest, own, tile, restart, db } = await setUpBuilt();
    guest.send("phone:move", { seq: 1, x: 1, y: 0, gait: "walk" });
    await server.advance(200);
    const { x, y } = guest.last("game:state").players[0];
    expect(x).toBeGreaterThan(own.x);

    const again = await restart();
    const display = await again.display(door, island);
    expect((await dropIn(await again.phone(display, door, MOE))).own.shells).toBe(10);
    const scene = await dropIn(await again.phone(display, door, PIP));
    expect(scene.own).toMatchObject({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5), shells: 7 });
    expect(scene.built.lantern).toContain(tile);
    expect(JSON.stringify(await db.selectFrom("characters").selectAll().execute())).not.toContain(PIP.deviceId);
  });

  test("the owner's character follows their account to another device", async () => {
    const { server, island, restart } = await setUp();
    const host = await server.phone(await server.display(door), door, PIP);
    await select(host, island, "Atoll");
    await buildLantern(server, host, (await dropIn(host)).own);

    const again = await restart();
    const display = await again.display(door, island);
    const laptop = await again.phone(display, door, { ...MOE, accountToken: island.accountToken });
    expect((await dropIn(laptop)).own).toMatchObject({ shells: 7, ownsWorld: true });
  });

  test("a second tab on one device takes over its character, and gets no copy", async () => {
    const { server, display, guest } = await setUpBuilt();
    const twin = await server.phone(display, door, PIP);
    expect((await twin.until(() => twin.last("game:scene"))).scene.own.shells).toBe(7);
    expect(await guest.closed).toBe(CLOSE.replaced);
  });

  test("a world is saved at each autosave", async () => {
    const { server, isSaved } = await setUpBuilt();
    await server.advance(AUTOSAVE_MS);
    expect(await isSaved()).toBe(true);
  });

  test("a world is saved when a player leaves", async () => {
    const { server, display, guest, isSaved, row } = await setUpBuilt();
    await server.phone(display, door);
    guest.send("leave");
    await expect.poll(isSaved).toBe(true);
    expect((await row()).lease_session_id).toBe(display.welcome.sessionId);
  });

  test("a world is saved and released when its session is disposed of", async () => {
    const { server, display, guest, isSaved, row } = await setUpBuilt();
    await Promise.all([display.drop(), guest.drop()]);
    await expect.poll(() => server.roomOf(display).session.seats[0].awaySinceMs).not.toBeNull();
    await server.advance(2 * HOLD_MS);
    await expect.poll(() => server.sessionIds()).toEqual([]);
    expect(await row()).toMatchObject({ lease_id: null });
    expect(await isSaved()).toBe(true);
  });

  test("moving on to another world saves the first, and carries nothing over", async () => {
    const { server, island, guest, tile } = await setUpBuilt();
    await select(guest, await newIsland(server, island.accountToken, "Cay"), "Cay");
    expect((await dropIn(guest)).built.lantern).not.toContain(tile);
    await select(guest, island, "Atoll");
    expect((await dropIn(guest)).built.lantern).toContain(tile);
  });

  test("ending the game and starting it again loses nothing", async () => {
    const { guest, tile } = await setUpBuilt();
    await guest.ask("end_game");
    const { built, own } = await dropIn(guest);
    expect(built.lantern).toContain(tile);
    expect(own.shells).toBe(7);
  });

  test("a failing save is shown to the host and counted, and play goes on until it succeeds", async () => {
    const { server, store, guest, isSaved } = await setUpBuilt();
    await store.breakSaves();
    await server.advance(AUTOSAVE_MS + SAVE_GAP_MS);
    await guest.until(({ lobby }) => lobby.saveFailing);
    expect(guest.lobby).toMatchObject({ phase: "playing", hostId: guest.id });
    expect(await isSaved()).toBe(false);
    expect((await server.http("/metrics", { headers: ADMIN })).body).toMatch(/^romp_save_failures_total [1-9]/m);

    await store.mendSaves();
    await server.advance(LONGEST_RETRY_MS + SAVE_GAP_MS);
    await guest.until(({ lobby }) => !lobby.saveFailing);
    expect(await isSaved()).toBe(true);
  });

  test("a save from a newer Romp is refused with the reason, and left as it is", async () => {
    const { server, store, island } = await setUp();
    await store.run(`update worlds set data = '{"version":99}'`);
    const refusal = { code: "INTERNAL", message: expect.stringContaining("damaged or from a newer Romp") };
    await expect(server.display(door, island)).rejects.toMatchObject(refusal);
    const host = await server.phone(await server.display(door), door);
    expect(await refusalToSelect(host, island)).toMatchObject(refusal);
    await server.stop();
    const rows = await (await store.open()).selectFrom("worlds").select(["data", "lease_id"]).execute();
    expect(rows).toEqual([{ data: '{"version":99}', lease_id: null }]);
  });
});
