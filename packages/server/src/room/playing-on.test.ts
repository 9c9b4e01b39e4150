/** A page that comes back must be able to play, and not only to sit. */
import { setImmediate } from "node:timers/promises";
import { gameById } from "@romp/shared/games/registry";
import { CLOSE } from "@romp/shared/protocol/codes";
import { ClientState } from "colyseus";
import { describe, expect, test } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { circling, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

const RETURNS = 12;
const TICK_MS = 1000 / 30;

/** A display and a phone through colyseus.js, and a friend who stays connected. */
async function openParty(game) {
  const server = await startTestServer();
  const opening = gameById(game).save ? await newIsland(server, await register(server)) : { game };
  const display = await server.display("colyseus", opening);
  const party = {
    server,
    display,
    phone: await server.phone(display, "colyseus"),
    friend: await server.phone(display),
  };

  /** Ticks fall between a seat and its first state, as they do on a real network. */
  const amidTicks = async (entering, ticks) => {
    let isBack = false;
    const back = entering.finally(() => (isBack = true));
    for (let left = ticks; !isBack; await setImmediate()) {
      const isSeated = server.roomOf(display).clients.some(({ state }) => state === ClientState.JOINING);
      if (isSeated && left-- > 0) server.clock.advance(TICK_MS);
    }
    return back;
  };

  /** By turns a reload, whose old socket has closed, and a change of network, whose old socket looks alive. */
  const comeBack = async (turn, ticks = 3) => {
    const { token } = party.phone.welcome;
    const { displayToken } = display.welcome;
    if (turn % 2) await party.phone.drop();
    party.phone = await amidTicks(server.phone(display, "colyseus", { token }), ticks);
    if (turn % 3 === 1) await party.display.drop();
    party.display = await amidTicks(server.watcher(display, "colyseus", { displayToken }), ticks);
    await server.settle();
  };
  return Object.assign(party, { comeBack });
}

/** Between games, playing is trying the controls out on the big screen. */
async function expectToWarmUp(party, phase, ticks?) {
  for (let turn = 0; turn < RETURNS; turn++) {
    await party.comeBack(turn, ticks);
    const { phone, display, server } = party;
    const lane = turn % 2 ? -1 : 1;
    phone.send("phone:input", { lane });
    phone.send("phone:jump");
    phone.send("set_name", { name: `${phase} ${turn}` });
    await server.advance(TICK_MS);
    expect(display.all("input:event")).toMatchObject([{ playerId: phone.id, type: "jump" }]);
    expect(display.all("input:state").findLast(({ playerId }) => playerId === phone.id).lane).toBe(lane);
    for (const { lobby } of [phone, display]) {
      expect(lobby).toMatchObject({ phase, slots: [{ name: `${phase} ${turn}`, connected: true }, {}] });
    }
    expect(phone.all("game:over")).toHaveLength(phase === "results" ? 1 : 0);
  }
}

/** For each game, what to press, and the part of the player's row that it must change. */
const MOVES = {
  dash: { press: (turn) => ["phone:input", { intensity: 1, lane: turn % 2 ? -1 : 1 }], shows: (row) => row.distance },
  tug: { press: () => ["phone:input", { intensity: 1 }], shows: (row) => row.effort },
  island: { press: (turn) => ["phone:move", circling(turn + 1)], shows: (row) => `${row.x} ${row.y}` },
};

async function expectToPlay(party, game) {
  for (let turn = 0; turn < RETURNS; turn++) {
    await party.comeBack(turn);
    const { phone, display, friend, server } = party;
    await server.advance(100);
    while (display.lobby.paused) await server.advance(500);
    const rowOn = (page) => page.last("game:state").players.find(({ playerId }) => playerId === phone.id);
    const before = MOVES[game].shows(rowOn(display));
    phone.send(...MOVES[game].press(turn));
    await server.advance(200);
    expect(MOVES[game].shows(rowOn(display))).not.toBe(before);
    for (const page of [phone, display]) expect(page.last("game:scene").game).toBe(game);
    if (!gameById(game).sync.toPhones) continue;
    expect(rowOn(phone)).toMatchObject({ ...rowOn(display), ack: turn + 1 });
    expect(phone.last("game:state").players.map(({ playerId }) => playerId)).toContain(friend.id);
  }
}

test.each(Object.keys(MOVES))(
  "in %s, a phone and a display come back many times in every phase, and play",
  async (game) => {
    const party = await openParty(game);
    const { server, friend } = party;
    const { match } = gameById(game);
    const start = async () => {
      for (const player of [party.phone, friend]) await getReady(player);
      if (match) await expectToWarmUp(party, "countdown", 1);
      await server.advance(3000);
    };
    await expectToWarmUp(party, "lobby");
    await start();
    await expectToPlay(party, game);
    if (!match) return;
    while (friend.lobby.phase === "playing") await server.advance(1000);
    await expectToWarmUp(party, "results");
    await start();
    expect(party.phone.slot.playing).toBe(true);
  },
);

describe.each(DOORS)("at the %s door", (door) => {
  test("a party whose only player dozes off keeps its display, its lock and their place", async () => {
    const server = await startTestServer({ IDLE_WARNING_MS: "1000", IDLE_TIMEOUT_MS: "2000" });
    const display = await server.display(door);
    const phone = await server.phone(display, door);
    await phone.ask("select_hero", { heroId: "tuck" });
    await phone.ask("set_admission", { admission: "locked" });
    await server.advance(2100);
    expect([await phone.closed, phone.all("idle_kick").length]).toEqual([CLOSE.idle, 1]);
    await server.advance(120_000);

    const woken = await server.phone(display, door, { token: phone.welcome.token });
    expect(woken.lobby).toMatchObject({ admission: "locked", ownerId: phone.id, slots: [{ heroId: "tuck" }] });
    expect(display.closeCode).toBeNull();
  });

  test("a match turns a newcomer away unless they ask to watch it", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    await getReady(await server.phone(display, door));
    await server.advance(8100);
    await expect(server.phone(display, door)).rejects.toMatchObject({ code: "GAME_STARTED" });
    const late = await server.phone(display, door, { evenMidGame: true });
    expect(await late.ask("select_hero", { heroId: "tuck" })).toBeUndefined();
    expect(late.slot).toMatchObject({ heroId: "tuck", playing: false });
  });
});
