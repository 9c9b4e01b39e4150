import { setTimeout } from "node:timers/promises";
import { CLOSE } from "@romp/shared/protocol/codes";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clientsOf, DOORS, getReady, openStream } from "../../test/clients.ts";
import { clusterMissing, startCluster, startFront } from "../../test/cluster.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { runSql, startPostgres } from "../../test/postgres.ts";
import { saveRoom } from "../../test/rooms.ts";
import { freePort, spawnServer } from "../../test/server-process.ts";
import { MAX_UNJOINED_PER_ADDRESS } from "../gateway/gateway.ts";
import { WRONG_CODE_BURST } from "../room/codes.ts";

const PATIENCE = { timeout: 45_000, interval: 200 };
const codeOf = (display) => display.welcome.sessionCode;
const outcome = (entering) =>
  entering.then(
    () => "entered",
    (error) => error.code ?? error.message,
  );
const eventually = (attempt) => expect.poll(attempt, PATIENCE);

/** Knocks as a page does, until the party answers. It must never be told that the party is gone. */
async function comeBack(server, phone) {
  for (;;) {
    const back = await server.phone(phone, "ws", { token: phone.welcome.token }).catch((error) => {
      expect(error.code).toBe("INTERNAL");
      return setTimeout(PATIENCE.interval);
    });
    if (back) return back;
  }
}

async function seatsSaved({ databaseUrl }, { welcome }) {
  const { rows } = await runSql(databaseUrl, `select data from parties where id = '${welcome.sessionId}'`);
  return rows[0] && JSON.parse(rows[0].data).seats.length;
}

/** A display on one process, with a phone at each door through the other. */
async function startRace(home, other) {
  const display = await home.display("colyseus");
  const phones = await Promise.all(DOORS.map((door) => other.phone(display, door)));
  for (const phone of phones) expect(await getReady(phone)).toBeUndefined();
  await display.until(() => display.last("game:state"));
  return { display, phones };
}

/** Runs on the spot until every racer has moved on. */
async function expectRacing({ display, phones }) {
  const distances = () => display.last("game:state").players.map(({ distance }) => distance);
  const before = distances();
  await eventually(() => {
    for (const phone of phones) phone.send("phone:running_state", { intensity: 1 });
    return distances().filter((distance, index) => distance > before[index] + 1).length;
  }).toBe(phones.length);
  expect([display, ...phones].map(({ closeCode }) => closeCode)).toEqual([null, null, null]);
}

describe.skipIf(clusterMissing)("two processes on Redis and PostgreSQL", { tags: "database", timeout: 180_000 }, () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  async function startPair(env = {}) {
    const { redis, join } = await startCluster(postgres);
    const [one, two] = await Promise.all([join(env), join(env)]);
    return { redis, one, two };
  }

  test("a saved room is one party for both, and a phone waiting on one joins when the other opens it", async () => {
    const { one, two } = await startPair();
    const call = async (path, token) => {
      const asking = token && { method: "POST", headers: { authorization: `Bearer ${token}` } };
      return (await fetch(two.url + path, asking)).json();
    };
    const screen = await one.display();
    const { roomKey, door } = await saveRoom(screen);
    const ending = call(`/doors/${door}?while=${screen.lobby.gameId}`);
    await call("/room/close", roomKey);
    await Promise.all([screen.closed, ending]);
    await eventually(async () => (await call(`/doors/${door}`)).joinId).toBeNull();

    const opening = call(`/doors/${door}?while=closed`);
    const { lobby } = await one.display("ws", { roomKey });
    expect((await two.phone({ sessionId: (await opening).joinId })).lobby.gameId).toBe(lobby.gameId);
    expect((await two.display("colyseus", { roomKey })).lobby.gameId).toBe(lobby.gameId);
  });

  test("a code, a link and a token all work through the other process, at both doors", async () => {
    const { one, two } = await startPair();
    for (const door of DOORS) {
      const display = await one.display(door);
      const { sessionCode, sessionId, joinUrl, displayToken } = display.welcome;
      expect(await two.get(`/sessions/${sessionCode}`)).toEqual({ sessionId });
      const byCode = await two.enter(door, "phone:join", { sessionCode, name: "Code" });
      const byLink = await two.enter(door, "phone:join", { sessionId: joinUrl.split("/").at(-1), name: "Link" });
      // A page from one process opens its socket on another.
      const page = await two.enter(door, "display:join", { sessionId }, { origin: one.url });
      expect(page.lobby.slots.map(({ name }) => name)).toEqual(["Code", "Link"]);

      const back = await two.phone(display, door, { token: byCode.welcome.token });
      expect(back.id).toBe(byCode.id);
      expect(await byCode.closed).toBe(4103);
      expect(await byLink.ask("start_game")).toBe("NOT_HOST");
      expect(await outcome(two.phone(display, door, { token: "x".repeat(21) }))).toBe("INVALID_TOKEN");

      await display.drop();
      const reloaded = await two.watcher(display, door, { displayToken });
      byLink.send("leave");
      await reloaded.until(({ lobby }) => lobby.slots.length === 1);
      expect(await reloaded.ask("kick_player", { playerId: back.id })).toBeUndefined();
      expect(await back.closed).toBe(4104);
    }
  });

  test("a join relayed by a peer is counted against the guest's address, not the peer's", async () => {
    const { one, two } = await startPair({ TRUST_PROXY: "1" });
    const display = await one.display();
    const { sessionCode } = display.welcome;
    const from = (address) => ({ headers: { "x-forwarded-for": address } });
    // Every test socket is on loopback, as the peer is. This uses up all that loopback may have.
    await Promise.all(Array.from({ length: MAX_UNJOINED_PER_ADDRESS }, () => one.socket()));
    for (let guess = 0; guess <= WRONG_CODE_BURST; guess++) await one.get("/sessions/00000000");
    expect(await one.get(`/sessions/${sessionCode}`)).toMatchObject({ code: "RATE_LIMITED" });
    expect(await outcome(two.enter("ws", "phone:join", { sessionCode }, from("203.0.113.7")))).toBe("entered");
  });

  test("an event stream works though its POSTs, and its party, are on the other process", async () => {
    const { one, two } = await startPair();
    const display = await one.display();
    const phone = await openStream(two.url, one.url);
    phone.send("phone:join", { sessionCode: codeOf(display), name: "Ada" });
    phone.send("phone:jump");
    expect(await display.until(() => display.last("input:event"))).toMatchObject({ type: "jump" });
    await phone.until(() => phone.slot?.name === "Ada");
  });

  test("codes are unique, and /debug and the monitor reach every process's parties", async () => {
    const { one, two } = await startPair({ MAX_SESSIONS_PER_IP: "100" });
    const displays = await Promise.all(Array.from({ length: 80 }, (_, index) => (index % 2 ? two : one).display()));
    const codes = displays.map(codeOf).sort();
    expect(new Set(codes).size).toBe(80);
    expect(await one.codes()).toEqual(codes);
    expect((await two.get("/colyseus/api")).rooms.map(({ metadata }) => metadata.code).sort()).toEqual(codes);

    const [display] = displays;
    const room = `roomId=${display.welcome.sessionId}`;
    const phone = await two.phone(display);
    expect(await two.get(`/colyseus/api/room?${room}`)).toMatchObject({ metadata: { code: codeOf(display) } });
    await two.get(`/colyseus/api/room/call?${room}&method=disconnect&args=[]`);
    expect(await Promise.all([display.closed, phone.closed])).toEqual([4106, 4106]);
    await eventually(() => two.get(`/sessions/${codeOf(display)}`)).toMatchObject({ code: "SESSION_NOT_FOUND" });
  });

  test("a world is open in one place, and reopens in the other, in its party, once that process is killed", async () => {
    const { one, two } = await startPair({ AUTOSAVE_MS: "100" });
    const island = await newIsland(two, await register(one));
    const home = await one.display("ws", island);
    const { sessionId } = home.welcome;
    for (const door of DOORS) expect((await two.display(door, island)).welcome.sessionId).toBe(sessionId);
    const chooser = await two.display();
    chooser.send("select_game", island);
    expect(await chooser.until(() => chooser.last("error"))).toMatchObject({ code: "WORLD_OPEN" });
    const guest = await two.phone(home, "ws", { deviceId: "pip" });
    const tile = await buildLantern(one, guest, (await dropIn(guest)).own);
    const { timeMs: builtAtMs } = await guest.until(() => guest.last("game:state"));
    await guest.until(() => guest.last("game:state").timeMs > builtAtMs + 3000);
    const race = await startRace(two, two);

    await one.stop("SIGKILL");
    expect(await guest.closed).toBe(1013);
    await expectRacing(race);
    const back = await comeBack(two, guest);
    const { scene } = await back.until(() => back.all("game:scene").find((it) => it.scene.own));
    expect(scene.built.lantern).toContain(tile);
    expect((await two.display("colyseus", island)).welcome.sessionId).toBe(sessionId);
    expect(await two.codes()).toEqual([home, chooser, race.display].map(codeOf).sort());
  });

  test("of two processes that a dead one's people come back to, one takes the party, with its seats", async () => {
    const { redis, join } = await startCluster(postgres);
    const [dying, ...others] = await Promise.all([join(), join(), join()]);
    const display = await dying.display();
    const phones = await Promise.all([0, 1, 0, 1].map((index) => others[index].phone(display)));
    await eventually(() => seatsSaved(dying, display)).toBe(phones.length);

    await dying.stop("SIGKILL");
    const back = await Promise.all(phones.map((phone, index) => comeBack(others[index % 2], phone)));
    expect(back.map(({ welcome }) => welcome)).toEqual(phones.map(({ welcome }) => welcome));
    await back[0].until(({ lobby }) => lobby.slots.every(({ connected }) => connected));
    expect(others.filter((server) => server.output().includes("Session restored"))).toHaveLength(1);
    expect(await redis.call("get", `romp:code:${codeOf(display)}`)).toBe(display.welcome.sessionId);
  });

  test("a process that freezes loses its party, and on waking lets it go without touching its save", async () => {
    const { one, two } = await startPair();
    const display = await one.display();
    const phone = await two.phone(display);
    await eventually(() => seatsSaved(one, display)).toBe(1);
    process.kill(one.pid, "SIGSTOP");
    expect(await phone.closed).toBe(1013);
    const back = await comeBack(two, phone);
    await two.phone(display);

    display.send("add_bot", { skill: "easy" });
    process.kill(one.pid, "SIGCONT");
    expect(await display.closed).toBe(CLOSE.serverStopping);
    expect(display.lobby.slots.filter(({ bot }) => bot)).toEqual([]);
    await eventually(() => outcome(one.enter("ws", "phone:join", { sessionCode: codeOf(display) }))).toBe("entered");
    await back.until(({ lobby }) => lobby.slots.length === 3);
    await eventually(() => seatsSaved(two, display)).toBe(3);
  });

  test("a race carries on while Redis restarts empty, and then anyone can join again", async () => {
    const { redis, one, two } = await startPair();
    const waiting = await one.display();
    const race = await startRace(one, two);

    await redis.kill();
    for (const server of [one, two]) await eventually(server.output).toContain("Lost Redis");
    await expectRacing(race);
    for (const door of DOORS) {
      // Never "no such party", which would make a page give up.
      expect(await outcome(two.phone(waiting, door))).toBe("INTERNAL");
      expect(await outcome(one.display(door))).toBe("INTERNAL");
      expect(await outcome(one.phone(waiting, door))).toBe("entered");
    }
    expect(await two.get("/debug")).toMatchObject({ error: "Redis cannot be reached." });

    await redis.start();
    const sessionCode = codeOf(waiting);
    for (const door of DOORS) {
      await eventually(() => outcome(two.enter(door, "phone:join", { sessionCode }))).toBe("entered");
    }
    await eventually(() => two.codes()).toEqual([sessionCode, codeOf(race.display)].sort());
    await eventually(() => outcome(two.display("colyseus"))).toBe("entered");
    await expectRacing(race);
  });

  test("a party that has ended stays ended when Redis comes back from an older snapshot", async () => {
    const { redis, one, two } = await startPair();
    const ended = await one.display();
    await redis.call("save");
    await one.get(`/colyseus/api/room/call?roomId=${ended.welcome.sessionId}&method=disconnect&args=[]`);
    const later = await one.display();
    await redis.kill();
    await redis.start();
    const listed = async () => (await two.get("/colyseus/api")).rooms?.map(({ metadata }) => metadata.code);
    await eventually(listed).toEqual([codeOf(later)]);
    await eventually(() => outcome(two.phone(ended, "colyseus"))).toBe("SESSION_NOT_FOUND");
  });

  test("two processes given one PUBLIC_ADDRESS say so, instead of relaying in a circle", async () => {
    const { join } = await startCluster(postgres);
    const one = await join();
    const two = await join({ PUBLIC_ADDRESS: `127.0.0.1:${one.port}` });
    expect(await outcome(one.phone(await two.display()))).toBe("INTERNAL");
    await eventually(one.output).toContain("Another process has this PUBLIC_ADDRESS");
  });

  test("on Fly.io, a socket that reaches the wrong machine is replayed to the right one", async () => {
    const { join } = await startCluster(postgres);
    const front = await startFront();
    const onFly = (id) => join({ FLY_MACHINE_ID: id, PUBLIC_URL: front.url, PUBLIC_ADDRESS: "", TRUST_PROXY: "fly" });
    const [one, two] = await Promise.all([onFly("aaa111"), onFly("bbb222")]);
    Object.assign(front, { ports: [two.port], machines: { aaa111: one.port, bbb222: two.port } });

    const display = await one.display("ws");
    for (const door of DOORS) await clientsOf(front.url).phone(display, door);
    await display.until(({ lobby }) => lobby.slots.length === 2);
    expect(front.replays).toBe(2);
    expect(await one.stop()).toBe(0);
    expect(await two.codes()).toEqual([]);
  });
});

test("a cluster that cannot work is refused at start-up, with the reasons", async () => {
  const REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
  await expect(spawnServer({ REDIS_URL, ADMIN_PASSWORD: "" })).rejects.toThrow(
    /exited with 1.*DATABASE_URL too: SQLite.*JWT_SECRET too.*ADMIN_PASSWORD too.*PUBLIC_ADDRESS too/s,
  );
});
