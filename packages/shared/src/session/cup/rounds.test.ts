import { expect, test } from "vitest";
import { CupTable, MADE_UP_GAMES, madeUpGame } from "../../../test/cup-table.ts";
import { RULES, refusalOf, Table } from "../../../test/table.ts";
import { REPLAY_MS } from "../../protocol/cup.ts";
import { inheritSettings } from "../setups.ts";
import { FINALE_MS } from "./finale.ts";
import { CARD_MS } from "./interval.ts";
import { SHORTEST_VOTE_MS, VOTE_MS } from "./rounds.ts";

/** A Cup of three rounds, at its first vote. The first person has won, and the second came second. */
function atFirstVote(people = 2, setup = {}) {
  const table = new CupTable(setup);
  table.host("set_option", { name: "rounds", value: "3" });
  const ids = Array.from({ length: people }, (_, n) => table.join({ deviceKey: `device${n}` }));
  table.ready(...ids);
  const paces = Object.fromEntries(ids.map((id, n) => [id, 1 - n / 10]));
  table.playRound(paces);
  return { table, ids, paces };
}

const pointsOf = (table, ids) => ids.map((id) => table.slot(id).cupPoints);
const bots = (table) => table.lobby.slots.filter(({ bot }) => bot);

test("a party with no Cup has none, and refuses the Cup's messages", () => {
  const table = new Table();
  const [ann] = table.start();
  expect(table.lobby).toMatchObject({ cup: null, game: "dash", slots: { length: 2 } });
  for (const type of ["skip_game", "next_round", "end_cup"]) expect(table.send(ann, type)).toBe("WRONG_PHASE");
  expect(table.send(ann, "vote_game", { game: "tug" })).toBe("WRONG_PHASE");
});

test("a Cup opens with Dash, and hero and Ready lead straight to the race", () => {
  const table = new Table({ isCup: true });
  expect(table.lobby).toMatchObject({ game: "dash", cup: { stage: "opening", round: 1, rounds: 5, choices: [] } });
  table.ready(table.join(), table.join());
  table.jump(3000);
  expect(table.told("game_started")).toEqual([{ game: "dash" }]);
});

test("it runs itself to the finale, with under 25 s between games, and the last round counts double", () => {
  const { table, ids, paces } = atFirstVote(4, { games: MADE_UP_GAMES.slice(0, 7) });
  expect(table.cup).toMatchObject({ stage: "vote", round: 1, roundsScored: 1, choices: { length: 3 } });
  expect(table.until("round", RULES.tickMs)).toBeLessThan(25_000);
  table.playRound(paces);
  expect(pointsOf(table, ids)).toEqual([8, 6, 4, 2]);
  expect(table.told("cup:over")).toEqual([]);

  expect(table.playRound(paces).standings.map(({ points }) => points)).toEqual([8, 6, 4, 2]);
  expect(table.lobby).toMatchObject({ phase: "results", cup: { stage: "finale", round: 3, choices: [] } });
  const [{ standings }] = table.told("cup:over");
  expect(standings).toMatchObject([16, 12, 8, 4].map((points, n) => ({ playerId: ids[n], place: n + 1, points })));
});

test("the most votes win, a vote can be changed, and the last one brings the card sooner", () => {
  const { table, ids } = atFirstVote(3);
  const [first, second] = table.cup.choices;
  expect(table.send(ids[0], "vote_game", { game: "opener" })).toBe("INVALID_PAYLOAD");
  for (const id of ids) table.send(id, "vote_game", { game: first });
  for (const id of ids.slice(1)) table.send(id, "vote_game", { game: second });
  expect(table.cup.votes).toEqual([1, 2, 0]);
  expect(table.slot(ids[0]).vote).toBe(first);
  expect(table.until("card")).toBe(SHORTEST_VOTE_MS);
  expect(SHORTEST_VOTE_MS).toBeGreaterThan(REPLAY_MS);
  expect(table.lobby).toMatchObject({ phase: "countdown", game: second, cup: { round: 2, choices: [] } });
});

test("Ready from all cuts the card to 3-2-1, and Ready from some does not", () => {
  const { table, ids } = atFirstVote();
  table.ready(...ids);
  expect(table.until("card")).toBe(VOTE_MS);
  table.ready(ids[0]);
  expect(table.lobby.secondsLeft).toBe(CARD_MS / 1000);
  table.ready(ids[1]);
  expect(table.until("round")).toBe(3000);
});

test("the host can have each round wait", () => {
  const { table, ids } = atFirstVote();
  table.host("set_option", { name: "pace", value: "host" });
  table.jump(5 * 60_000);
  expect(table.lobby).toMatchObject({ secondsLeft: null, cup: { stage: "vote", waitingFor: "host" } });
  expect(table.send(ids[1], "next_round")).toBe("NOT_HOST");
  table.send(ids[0], "next_round");
  expect(table.until("round")).toBe(CARD_MS);
});

test.each(["vote", "card"])("the %s waits for a display, and for anyone to play", (stage) => {
  const { table, ids } = atFirstVote(1);
  table.until(stage);
  table.drop(table.display);
  table.jump(50_000);
  expect(table.cup).toMatchObject({ stage, waitingFor: "display" });
  table.drop(ids[0]);
  table.openDisplay();
  table.jump(50_000);
  expect(table.cup).toMatchObject({ stage, waitingFor: "people" });
  table.comeBack(ids[0]);
  table.until("round");
  expect(table.slot(ids[0]).playing).toBe(true);
});

test("someone who arrives during a game plays the next round, with a hero that they need not pick", () => {
  const { table } = atFirstVote(2, { games: MADE_UP_GAMES.slice(0, 7) });
  table.until("round");
  const late = table.join({ evenMidGame: true });
  expect(table.playRound().standings.map(({ playerId }) => playerId)).not.toContain(late);
  expect(table.playRound({ [late]: 1 }).standings[0]).toMatchObject({ playerId: late, heroId: expect.any(String) });
});

test("a player keeps their points through a drop, a doze or leaving, and loses them if removed", () => {
  const { table, ids } = atFirstVote(4);
  table.host("set_option", { name: "pace", value: "host" });
  table.drop(ids[0]);
  table.leave(ids[1]);
  table.host("kick_player", { playerId: ids[2] });
  table.jump(RULES.idleTimeoutMs);
  expect(table.lobby.slots).toEqual([]);
  const back = ids.map((_, n) => table.join({ deviceKey: `device${n}` }));
  expect(pointsOf(table, back)).toEqual([4, 3, 0, 1]);
});

test("someone who is away misses the round and holds nobody up, but a reload on the card costs nothing", () => {
  const { table, ids } = atFirstVote(3, { games: MADE_UP_GAMES.slice(0, 7) });
  table.drop(ids[1]);
  table.until("card");
  table.jump(CARD_MS - 1000);
  table.drop(ids[2]);
  expect(table.until("round")).toBe(1000);
  expect(ids.map((id) => table.slot(id).playing)).toEqual([true, false, true]);
});

test("bots make one person up to four, can be beaten, and give way to people", () => {
  const { table, ids } = atFirstVote(1, { games: MADE_UP_GAMES.slice(0, 7) });
  expect(bots(table)).toMatchObject(Array(3).fill({ fillsIn: true, bot: expect.stringMatching(/easy|normal/) }));
  expect(pointsOf(table, ids)).toEqual([4]);
  table.join();
  table.until("round");
  expect(bots(table)).toEqual([]);
});

test("a bot that the host removes is not replaced", () => {
  const { table } = atFirstVote(1, { games: MADE_UP_GAMES.slice(0, 7) });
  table.host("kick_player", { playerId: bots(table)[0].playerId });
  table.until("round");
  expect(bots(table)).toHaveLength(2);
});

const throwing = (when) => (id) => madeUpGame(id, { [when]: () => JSON.parse("oops") });

test.each([
  ["throws as it starts", throwing("setup"), (table) => table.jump(CARD_MS)],
  ["throws in play", throwing("step"), (table) => table.playRound()],
  ["is skipped on its card", madeUpGame, (table) => table.host("skip_game")],
  ["is skipped in play", madeUpGame, (table) => table.until("round") && table.host("skip_game")],
  ["is ended in play", madeUpGame, (table) => table.until("round") && table.host("end_game")],
  [
    "is deserted",
    madeUpGame,
    (table, ids) => {
      table.until("round");
      table.join({ evenMidGame: true });
      table.leave(ids[0]);
    },
  ],
])("a game that %s scores nothing, and the round is voted on again", (_, make, spoil) => {
  const { table, ids } = atFirstVote(1, { games: [MADE_UP_GAMES[0], make("one"), make("two")] });
  table.until("card");
  const { game } = table.lobby;
  spoil(table, ids);
  expect(table.told("game:over").slice(1)).toMatchObject([{ game, completed: false }]);
  expect(table.cup).toMatchObject({ stage: "vote", roundsScored: 1, choices: [game === "one" ? "two" : "one"] });
  table.until("card");
  expect(table.cup.round).toBe(2);
});

test("ending the opening game goes back to the lobby, and skipping it goes to a vote", () => {
  const table = new CupTable();
  const [ann] = table.start(1);
  table.host("end_game");
  expect(table.lobby).toMatchObject({ phase: "lobby", slots: { length: 1 }, cup: { stage: "opening" } });
  table.ready(ann);
  table.host("skip_game");
  table.until("round");
  expect(table.lobby.game).not.toBe("opener");
  expect(table.cup.round).toBe(1);
});

test("ending the Cup goes to the finale with the points so far, where equal points share a place", () => {
  const table = new CupTable();
  const ids = table.start(4);
  table.playRound({ [ids[0]]: 0.5, [ids[1]]: 1, [ids[2]]: 1 });
  table.until("round");
  table.host("end_cup");
  expect(table.told("cup:over")[0].standings).toMatchObject([
    { playerId: ids[1], place: 1, points: 3 },
    { playerId: ids[2], place: 1, points: 3 },
    { playerId: ids[0], place: 3, points: 2 },
    { playerId: ids[3], place: 4, points: 0, award: { id: "watched" } },
  ]);
});

test("a reloaded page gets the finale again, until the lobby comes back", () => {
  const { table, ids } = atFirstVote();
  table.host("end_cup");
  const [finale] = table.told("cup:over");
  table.comeBack(ids[1]);
  table.openDisplay();
  expect([...table.told("cup:over", ids[1]), ...table.told("cup:over", table.display)]).toEqual([finale, finale]);
  table.jump(FINALE_MS);
  table.comeBack(ids[0]);
  expect(table.told("cup:over", ids[0])).toEqual([]);
  expect(table.lobby).toMatchObject({ phase: "lobby", game: "opener", slots: { length: 2 } });
});

test.each([
  ["everyone's Ready", (table, ids) => table.ready(...ids)],
  ["the host's one tap", (table, ids) => table.send(ids[0], "next_round")],
])("%s at the finale starts another Cup from zero", (_, again) => {
  const { table, ids, paces } = atFirstVote();
  table.playRound(paces);
  table.playRound(paces);
  again(table, ids);
  table.until("round");
  expect(table.lobby).toMatchObject({ game: "opener", cup: { round: 1, rounds: 3, roundsScored: 0 } });
  expect(table.lobby.slots).toMatchObject(Array(2).fill({ playing: true, cupPoints: 0 }));
});

test("a Cup can be lengthened, but not cut to rounds already played", () => {
  const { table } = atFirstVote();
  table.host("set_option", { name: "rounds", value: "5" });
  table.playRound();
  table.playRound();
  expect(table.host("set_option", { name: "rounds", value: "3" })).toBe("WRONG_PHASE");
  expect(table.host("set_option", { name: "rounds", value: "4" })).toBe("INVALID_PAYLOAD");
  expect(table.cup).toMatchObject({ stage: "vote", rounds: 5 });
});

test("picking one game leaves the Cup, which keeps its own options and bots", () => {
  const table = new CupTable();
  const games = [{ game: "cup", options: { rounds: "8", course: "hilly" }, bots: ["hard"] }];
  inheritSettings(table.session, { admission: "open", codeHidden: false, playerCount: null, games }, 0);
  table.start(1);
  expect(refusalOf(() => table.choose(table.display, "duel"))).toBe("WRONG_PHASE");
  table.playRound();
  table.choose(table.display, "cup");
  expect(table.cup.stage).toBe("vote");
  table.choose(table.display, "duel");
  expect(table.lobby).toMatchObject({ cup: null, phase: "lobby", slots: { length: 1 } });
  table.choose(table.display, "cup");
  expect(table.lobby).toMatchObject({ game: "opener", cup: { rounds: 8, roundsScored: 0 } });
  expect(table.lobby.options).toEqual({ course: "hilly", rounds: "8", pace: "auto" });
  expect(bots(table)).toMatchObject([{ bot: "hard", fillsIn: false }]);
});

test("a Cup carries on the same from a copy of itself in JSON", () => {
  const [one, other] = [atFirstVote(), atFirstVote()];
  other.table.session.cup = JSON.parse(JSON.stringify(other.table.session.cup));
  expect(other.table.session.cup).toStrictEqual(one.table.session.cup);
  for (const { table, paces } of [one, other, one, other]) table.playRound(paces);
  expect(other.table.told("cup:over")).toEqual([one.table.told("cup:over")[0]]);
});
