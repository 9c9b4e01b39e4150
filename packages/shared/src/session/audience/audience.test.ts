import { describe, expect, test } from "vitest";
import { CupTable } from "../../../test/cup-table.ts";
import { RULES, refusalOf, Table } from "../../../test/table.ts";
import { lobbyForAudience, statusOfFan } from "./describe.ts";
import { COUNT_EVERY_MS, TALLY_EVERY_MS } from "./tally.ts";

const watch = (table, details = {}) => table.join({ audience: true, ...details });
const several = (count, make) => Array.from({ length: count }, make);
const fanOf = (table, id) => table.session.audience.fans.get(id);
const seated = (table) => table.session.seats.map(({ playerId }) => playerId);

function placesOf(table, ...ids) {
  table.jump(TALLY_EVERY_MS);
  return ids.map((id) => statusOfFan(table.session, fanOf(table, id)).place);
}

function fullParty(rules = {}) {
  const table = new Table({ playerCount: 2, rules });
  return { table, players: several(2, () => table.join()) };
}

describe("joining", () => {
  test("a full party refuses a phone that did not ask for the audience, and counts one that did", () => {
    const { table } = fullParty();
    expect(refusalOf(table.join)).toBe("SESSION_FULL");
    expect(placesOf(table, watch(table), watch(table))).toEqual([1, 2]);
    table.jump(COUNT_EVERY_MS);
    expect(table.lobby).toMatchObject({ audience: 2, slots: [{}, {}] });
  });

  test("someone who chose to watch is never seated, and someone who would rather play is seated at once", () => {
    const table = new Table();
    const [watcher, player] = [watch(table), watch(table, { wantsSeat: true })];
    expect(placesOf(table, watcher)).toEqual([null]);
    expect(seated(table)).toEqual([player]);
  });

  test("a game under way takes an audience too", () => {
    const table = new Table();
    table.start();
    expect(fanOf(table, watch(table))).toBeDefined();
  });

  test("a full audience refuses, until somebody leaves or is away", () => {
    const { table } = fullParty({ maxAudience: 2 });
    const [first] = several(2, () => watch(table));
    expect(() => watch(table)).toThrow("The audience is full: it has room for 2.");
    table.drop(first);
    watch(table);
    expect(table.session.audience.fans.size).toBe(2);
  });

  test("a locked party takes no audience, but its own come back", () => {
    const { table } = fullParty();
    const fan = watch(table, { deviceKey: "phone" });
    table.send(table.display, "set_admission", { admission: "locked" });
    expect(refusalOf(() => watch(table))).toBe("NOT_ADMITTED");
    table.drop(fan);
    expect(table.join({ deviceKey: "phone" })).toBe(fan);
  });

  test("the host is asked about each, and a flood of them leaves room at the door for a player", () => {
    const table = new Table();
    table.send(table.display, "set_admission", { admission: "ask" });
    const fan = watch(table);
    expect(table.send(fan, "audience:cheer", { kind: "love" })).toBe("NOT_IN_SESSION");
    expect(several(100, () => refusalOf(() => watch(table))).at(-1)).toBe("NOT_ADMITTED");
    expect(refusalOf(table.join)).toBeUndefined();
    table.send(table.display, "admit_player", { playerId: fan });
    expect(table.send(fan, "audience:cheer", { kind: "love" })).toBeUndefined();
    expect(seated(table)).toEqual([]);
  });

  test("an audience is never host, and keeps no party alive", () => {
    const table = new Table();
    const fan = watch(table);
    expect([table.lobby.hostId, table.send(fan, "start_game")]).toEqual([null, "NOT_HOST"]);
    table.drop(table.display);
    table.jump(RULES.lobbyHoldMs);
    expect(table.session.ended).toBe(true);
  });
});

describe("the queue", () => {
  test("a seat freed in a game goes to the first in line when it ends, and to no newcomer meanwhile", () => {
    const { table, players } = fullParty();
    table.ready(...players);
    table.jump(8000);
    const [first, second] = [watch(table, { name: "Ada" }), watch(table)];
    const { token } = fanOf(table, first);
    table.leave(players[1]);
    expect(refusalOf(() => table.join({ evenMidGame: true }))).toBe("GAME_STARTED");
    expect(seated(table)).toEqual([players[0]]);
    table.send(table.display, "end_game");
    expect(table.seat(first)).toMatchObject({ name: "Ada", token });
    expect(placesOf(table, second)).toEqual([1]);
  });

  test("a short drop keeps a place, and holds nobody up; a long one loses it", () => {
    const { table, players } = fullParty();
    const [first, second, third] = several(3, () => watch(table));
    const { token } = fanOf(table, first);
    table.drop(first);
    table.leave(players[1]);
    expect(seated(table)).toContain(second);
    expect(table.join({ token })).toBe(first);
    expect(placesOf(table, first, third)).toEqual([1, 2]);
    table.drop(first);
    table.jump(RULES.gameHoldMs);
    expect(placesOf(table, third)).toEqual([1]);
    expect(refusalOf(() => table.join({ token }))).toBe("INVALID_TOKEN");
  });

  test("leaving the queue and joining it again goes to its back", () => {
    const { table } = fullParty();
    const [first, second] = several(2, () => watch(table));
    for (const wantsSeat of [false, true]) table.send(first, "audience:queue", { wantsSeat });
    expect(placesOf(table, first, second)).toEqual([2, 1]);
  });

  test("while the party is locked, only someone who has had a seat gets one", () => {
    const { table, players } = fullParty();
    watch(table);
    table.send(table.display, "set_admission", { admission: "locked" });
    table.send(players[1], "audience:join");
    expect(seated(table)).toEqual([players[0]]);
    table.send(players[1], "audience:queue", { wantsSeat: true });
    expect(seated(table)).toEqual(players);
  });

  test("a player who steps down keeps their connection and their points, and gives up the party", () => {
    const table = new CupTable();
    const [ada, bo] = table.start();
    expect(table.send(ada, "audience:join")).toBe("WRONG_PHASE");
    table.playRound({ [ada]: 1 });
    const { cupPoints } = table.slot(ada);
    table.send(ada, "audience:join");
    expect([table.slot(ada), table.notices("close")]).toEqual([undefined, []]);
    table.send(ada, "audience:queue", { wantsSeat: true });
    expect([table.slot(ada).cupPoints, table.lobby.ownerId]).toEqual([cupPoints, bo]);
    expect(cupPoints).toBeGreaterThan(0);
  });

  test("the only player can step down without ending the party", () => {
    const table = new Table();
    table.send(table.join(), "audience:join");
    expect(table.session.ended).toBe(false);
  });

  test("a dozer who finds the party full queues, and wakes as who they were", () => {
    const { table, players } = fullParty();
    const { token, name } = table.seat(players[1]);
    table.drop(players[1]);
    table.jump(RULES.lobbyHoldMs);
    const newcomer = table.join();
    expect(watch(table, { token, wantsSeat: true })).toBe(players[1]);
    table.leave(newcomer);
    expect(table.seat(players[1])).toMatchObject({ name, token });
  });
});

describe("votes", () => {
  /** Each list has the index of a choice for each voter. Gives the index of the winner. */
  function winnerOf(playerVotes, audienceVotes) {
    const table = new CupTable();
    const players = table.start(playerVotes.length);
    table.playRound();
    const { choices } = table.cup;
    for (const index of audienceVotes) table.send(watch(table), "vote_game", { game: choices[index] });
    for (const [n, index] of playerVotes.entries()) table.send(players[n], "vote_game", { game: choices[index] });
    table.until("card");
    expect(table.session.audience.votes.size).toBe(0);
    return choices.indexOf(table.lobby.game);
  }

  test("a small audience's votes count as the players' do", () => {
    expect(winnerOf([0, 0, 1], [1, 1])).toBe(1);
  });

  test("2,000 decide among players who differ, and never overrule players who agree", () => {
    const crowd = several(2000, () => 2);
    expect(winnerOf([0, 0, 1], crowd)).toBe(2);
    expect(winnerOf([0, 0, 0], crowd)).toBe(0);
  });

  test("the vote runs its full time while any of the audience has yet to vote", () => {
    const table = new CupTable();
    const players = table.start();
    watch(table);
    table.playRound();
    for (const id of players) table.send(id, "vote_game", { game: table.cup.choices[0] });
    expect(table.until("card")).toBe(13_000);
  });

  test("the audience is told of nobody's vote", () => {
    const table = new CupTable();
    const [ada] = table.start();
    table.playRound();
    table.send(ada, "vote_game", { game: table.cup.choices[0] });
    const [slot] = lobbyForAudience(table.session, table.lobby).slots;
    expect(Object.keys(slot).sort()).toEqual(["cupPoints", "heroId", "name", "place", "playerId", "shade"]);
  });
});

test("2,000 backing and cheering are one message to the displays, and no news to the players", () => {
  const { table, players } = fullParty();
  const fans = several(2000, () => watch(table));
  table.jump(COUNT_EVERY_MS);
  Object.assign(table.session, { changed: false, outbox: [] });
  for (const [n, id] of fans.entries()) {
    for (const playerId of [players[0], players[n % 4 ? 1 : 0]]) table.send(id, "audience:back", { playerId });
    for (const kind of ["love", "fire"]) table.send(id, "audience:cheer", { kind });
  }
  table.run(4 * TALLY_EVERY_MS);
  const backed = [
    { playerId: players[1], count: 1500 },
    { playerId: players[0], count: 500 },
  ];
  const message = { type: "audience:tally", data: { cheers: { love: 2000 }, votes: {}, backed } };
  expect(table.session).toMatchObject({ changed: false, outbox: [{ to: "displays", message }] });
});
