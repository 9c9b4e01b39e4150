/** docs/far-away.md reports these scores, which FAR_SCORES=1 prints. */
import { between, seeded } from "@romp/shared/random";
import { MOST_DELAY_MS } from "@romp/shared/session/own-screens";
import { expect, onTestFinished, test } from "vitest";
import { clientsOf, DOORS } from "../../test/clients.ts";
import { startProxy } from "../../test/proxy.ts";
import { PACES, SCRIPTS, scriptedPlayer } from "../../test/scripted-players.ts";
import { startTestServer } from "../../test/test-server.ts";
import { watchWires } from "../../test/wires.ts";

const STEP_MS = 1000 / 60;
/** A step ends at the same moment for all, which adds half of one to each way on average. */
const EACH_WAY_MS = [70 - STEP_MS / 2, 130 - STEP_MS / 2] as const;
/** In the room; far away; and as far away, but looking at a link to watch, so that nothing is allowed for. */
const WAYS = ["near", "far", "unallowed"] as const;

/** Plays one match with each pace by each way. Gives a function from those two to the standing. */
async function playMatch(game: string) {
  const server = await startTestServer();
  const delivered = watchWires();
  const proxy = await startProxy(server.port, server.clock);
  onTestFinished(() => proxy.close());
  const display = await server.display("ws", { game });
  const players = [];
  for (const pace of PACES) {
    for (const way of WAYS) {
      const clients = clientsOf(way === "near" ? server.url : proxy.url);
      const phone = await clients.phone(display);
      const screen = await clients.watcher(display, "ws", way === "far" ? { seatToken: phone.welcome.token } : {});
      await phone.ask("select_hero", { heroId: phone.lobby.heroes[players.length] });
      players.push({ pace, way, phone, act: scriptedPlayer(game, pace, phone, screen) });
    }
  }
  const jitter = seeded(1);
  proxy.delay(() => between(jitter, ...EACH_WAY_MS));
  server.roomOf(display).session.random.state = Number(process.env.FAR_SEED ?? 1);
  const play = async (isDone: () => unknown) => {
    while (!isDone()) {
      server.clock.advance(STEP_MS);
      await delivered();
      for (const { act } of players) act();
      await delivered();
    }
  };
  const readyAtMs = server.clock.now() + 5000;
  await play(() => server.clock.now() >= readyAtMs);
  for (const { phone } of players) phone.send("set_ready", { ready: true });
  await play(() => display.lobby.phase === "results");

  const { standings } = display.last("game:over");
  return (pace, way) => {
    const { phone } = players.find((player) => player.pace === pace && player.way === way);
    return standings.find(({ playerId }) => playerId === phone.id);
  };
}

/** A race is scored by its mean speed. */
const scoreOf = ({ score, distance, timeMs }) => score ?? (timeMs ? (1000 * distance) / timeMs : 0);

test.each(Object.keys(SCRIPTS))(
  "in %s, 200 ms of round trip with jitter changes a score by under 10%",
  async (game) => {
    const standingOf = await playMatch(game);
    const share = (pace, way) => scoreOf(standingOf(pace, way)) / scoreOf(standingOf(pace, "near"));
    for (const pace of PACES) {
      if (process.env.FAR_SCORES)
        console.log(game, pace, ...WAYS.map((way) => scoreOf(standingOf(pace, way)).toFixed(2)));
      expect.soft(Math.abs(share(pace, "far") - 1), pace).toBeLessThan(0.1);
    }
    // A race is mostly running, and only Copycat's last gong can be too late, so those two lose less.
    expect(share("slow", "unallowed")).toBeLessThan(game === "dash" || game === "copycat" ? 0.95 : 0.9);
  },
);

/** Answers each of the next few probes after `lateMs`. */
async function answerProbes(server, screen, lateMs: number, answer = (probe) => probe) {
  for (let probes = 0; probes < 9; probes++) {
    screen.heard.length = 0;
    await screen.sync();
    while (!screen.last("delay:probe")) await server.advance(100 / 3);
    await server.advance(lateMs);
    await screen.ask("delay:echo", answer(screen.last("delay:probe")));
  }
}

const delaysIn = (server, display) => server.roomOf(display).session.seats.map(({ delayMs }) => delayMs);

test.each(DOORS)("at the %s door, slow answers earn no more than the cap, and the room earns nothing", async (door) => {
  const server = await startTestServer();
  const display = await server.display();
  const [near, far] = [await server.phone(display), await server.phone(display, door)];
  const screen = await server.watcher(display, door, { seatToken: far.welcome.token });
  await answerProbes(server, screen, 2500);
  expect(delaysIn(server, display)).toEqual([0, MOST_DELAY_MS]);
  await answerProbes(server, screen, 100);
  expect(delaysIn(server, display)[1]).toBeCloseTo(115, -2);
  await screen.drop();
  await server.advance(1100);
  expect(delaysIn(server, display)).toEqual([0, 0]);
  for (const client of [display, near, far]) expect(client.all("delay:probe")).toEqual([]);
});

test("an answer to a probe that was never sent counts for nothing", async () => {
  const server = await startTestServer();
  const display = await server.display();
  const screen = await server.watcher(display, "ws", { seatToken: (await server.phone(display)).welcome.token });
  await server.advance(1500);
  await screen.ask("delay:echo", { id: screen.last("delay:probe").id + 1 });
  await server.advance(3000);
  expect(delaysIn(server, display)).toEqual([0]);
  expect(screen.all("delay:probe")).toHaveLength(1);
});

test("a phone is timed by a watching screen in its own home, and not by one in the big screen's", async () => {
  const server = await startTestServer({ TRUST_PROXY: "1" });
  const from = (address) => ({ headers: { "x-forwarded-for": address } });
  const [room, home] = [from("192.0.2.1"), from("192.0.2.2")];
  const display = await server.display("ws", {}, room);
  const { sessionId } = display.welcome;
  const join = (type, place) => server.enter("ws", type, { sessionId }, place);
  for (const place of [room, home]) await join("phone:join", place);
  const [inRoom, atHome] = [await join("display:join", room), await join("display:join", home)];
  await answerProbes(server, atHome, 500);
  expect(delaysIn(server, display)).toEqual([0, MOST_DELAY_MS]);
  expect(inRoom.all("delay:probe")).toEqual([]);
});
