import { describe, expect, test } from "vitest";
import { ClockTable } from "../../../../test/clock-table.ts";
import { CupTable, madeUpGame } from "../../../../test/cup-table.ts";
import { GAMES } from "../../../games/registry.ts";
import { Rehearsal } from "../../../kit/rehearsal.ts";
import { parseClientMessage } from "../../../protocol/client-messages.ts";
import { restoreSession, saveSession } from "../../saved.ts";
import { inheritSettings } from "../../setups.ts";

const FIVE_MINUTES = 300_000;

function started(setup) {
  const table = new ClockTable(setup);
  expect(table.host("start_game")).toBeUndefined();
  return table;
}

/** Made-up games that last this long, whatever they say. */
const lasting = (id, ms, more = {}) => {
  const game = madeUpGame(id, { sync: { columns: { effort: 1 } }, ...more });
  return { ...game, match: { ...game.match, lengthMs: () => 60_000, isOver: ({ timeMs }) => timeMs >= ms } };
};
const MINUTE_GAMES = ["a", "b", "c"].map((id) => lasting(id, 60_000));
const all = (table, skill) => Object.fromEntries(table.ids.map((id) => [id, skill]));

function expectOnTime(table, dueMs) {
  expect(table.nowMs).toBeLessThanOrEqual(dueMs);
  expect(table.nowMs).toBeGreaterThan(dueMs - 500);
}

describe("the time", () => {
  test("a run is a warm-up, games with no votes and a cool-down, and ends on time", () => {
    const table = started({ people: 3 });
    expect(table.lobby).toMatchObject({ phase: "countdown", clock: { secondsLeft: 300, exercise: "march" } });
    const first = table.lobby.game;
    table.playUntil("finale", all(table, "normal"));
    expectOnTime(table, FIVE_MINUTES);
    expect(table.stages.map(({ stage }) => stage).join(" ")).toMatch(/^warm_up (card round rest ){3}cool_down finale$/);
    const games = table.gamesPlayed;
    expect(games[0]).toMatchObject({ id: first, effort: "lively" });
    expect(games[2].effort).not.toBe("tiring");
    expect(table.told("game_started")).toEqual(games.map(({ id }) => ({ game: id })));
    expect(table.told("game:over").map(({ completed }) => completed)).toEqual([true, true, true]);
    expect(table.told("cup:over")).toHaveLength(1);
    expect(table.lobby).toMatchObject({ cup: { round: 3, rounds: 3, choices: [] }, clock: { secondsLeft: 0 } });
  });

  test("Ready from everyone starts it too, and the last round still pays double", () => {
    const table = new ClockTable({ people: 2, games: MINUTE_GAMES });
    table.ready(...table.ids);
    table.playUntil("finale", { [table.ids[0]]: "hard", [table.ids[1]]: "easy" });
    expect(table.stages[1].stage).toBe("warm_up");
    expect(table.told("game:over").map(({ standings }) => standings[0].points)).toEqual([2, 2, 4]);
  });

  test("a game that would run over is stopped with its places, and the cool-down is kept", () => {
    const table = started({ people: 2, games: [lasting("endless", Infinity)] }).playUntil("cool_down");
    expect(table.told("game:over")).toMatchObject([{ completed: true }]);
    expect(table.clock).toMatchObject({ secondsLeft: 20, exercise: "walk" });
    expectOnTime(table.playUntil("finale"), FIVE_MINUTES);
  });

  test("the time of a skipped game goes to others", () => {
    const table = started({ people: 2, games: MINUTE_GAMES }).playUntil("round");
    table.host("skip_game");
    expect(table.cup).toMatchObject({ stage: "rest", roundsScored: 0 });
    expectOnTime(table.playUntil("finale"), FIVE_MINUTES);
    expect(table.cup.roundsScored).toBe(3);
  });

  test.each(["warm_up", "card", "round", "rest", "cool_down"])("a pause in the %s stops the clock", (stage) => {
    const table = started({ people: 2, games: MINUTE_GAMES }).playUntil(stage);
    const { secondsLeft } = table.clock;
    expect(table.host("set_paused", { paused: true })).toBeUndefined();
    table.jump(20 * 60_000);
    expect(table.lobby).toMatchObject({ paused: true, cup: { stage }, clock: { secondsLeft }, slots: { length: 2 } });
    table.host("set_paused", { paused: false });
    const countdownMs = stage === "round" ? 3100 : 0;
    expectOnTime(table.playUntil("finale"), FIVE_MINUTES + 20 * 60_000 + countdownMs);
  });

  test("so does the loss of the big screen", () => {
    const table = started({ people: 2, games: MINUTE_GAMES });
    table.drop(table.display);
    table.jump(30_000);
    table.openDisplay();
    expectOnTime(table.playUntil("finale"), FIVE_MINUTES + 30_000);
  });

  test.each(["warm_up", "round", "rest", "cool_down"])("after a restart in the %s it has the time it had", (stage) => {
    const table = started({ games: MINUTE_GAMES }).playUntil(stage);
    table.run(3000);
    const { session, nowMs: usedMs } = table;
    const saved = JSON.parse(JSON.stringify(saveSession(session, usedMs)));
    const { id, rules, mint, offer, game, isRudeName } = session;
    const setup = { id, rules, mint, offer, game, isRudeName, seed: 1, world: null, playerCount: null };
    Object.assign(table, { session: restoreSession(saved, setup, 0), nowMs: 0 });
    table.jump(10_000);
    table.watch();
    expectOnTime(table.playUntil("finale"), 10_000 + FIVE_MINUTES - usedMs);
  });

  test("the host can move it on, end it, and start another", () => {
    const table = started({ games: MINUTE_GAMES });
    table.host("next_round");
    expect(table.cup.stage).toBe("card");
    table.playUntil("rest").host("set_paused", { paused: true });
    table.host("end_cup");
    expect(table.lobby).toMatchObject({ paused: false, cup: { stage: "finale" } });
    table.host("next_round");
    expect(table.lobby).toMatchObject({ cup: { stage: "warm_up" }, clock: { secondsLeft: 300, stars: 0 } });
  });

  test.each(GAMES.filter(({ rules }) => rules))("$id says how long it lasts when nobody hurries it", (game) => {
    const { timeMs } = new Rehearsal(game, { players: ["idle", "idle", "idle"] }).run();
    expect(Math.abs(timeMs - game.match.lengthMs())).toBeLessThan(1500);
  });
});

describe("the host's choices", () => {
  test("only the chosen games are played, and none twice running", () => {
    const table = started({ people: 2, games: MINUTE_GAMES, plan: { minutes: 10, games: ["b", "c"] } });
    const order = table.playUntil("finale").gamesPlayed.map(({ id }) => id);
    expect(order.join("")).toMatch(/^c?(bc){3,}b?$/);
  });

  test("others are played when none of the chosen takes everyone", () => {
    const table = started({ people: 12, plan: { games: ["dash"] } }).playUntil("round");
    expect(table.lobby.slots.filter(({ playing }) => playing)).toHaveLength(12);
  });

  test("a plan is refused if it names no game or length of this server's, or comes during a Cup", () => {
    const table = new ClockTable();
    expect(table.host("set_clock", { plan: { minutes: 7 } })).toBe("INVALID_PAYLOAD");
    expect(table.host("set_clock", { plan: { minutes: 10, games: ["chess"] } })).toBe("INVALID_PAYLOAD");
    table.host("start_game");
    expect(table.host("set_clock", { plan: null })).toBe("WRONG_PHASE");
    expect(table.lobby.clockPlan.minutes).toBe(5);
  });

  test("without a plan the Cup is as it was", () => {
    const table = new ClockTable();
    table.host("set_clock", { plan: null });
    expect(table.lobby).toMatchObject({ game: "dash", cup: { rounds: 5 }, clockPlan: null, clock: null });
  });

  test("the next party inherits the plan, less any game that has gone", () => {
    const clockPlan = { minutes: 20, games: ["gone", "lively1"], bodiesOnly: true, together: true, followAlong: true };
    const settings = { admission: "open", codeHidden: false, playerCount: null, games: [], clockPlan };
    const table = new CupTable();
    inheritSettings(table.session, parseClientMessage("display:create_session", { settings }).data.settings, 0);
    expect(table.lobby.clockPlan).toEqual({ ...clockPlan, games: ["lively1"] });
  });
});

describe("bodies only", () => {
  test("it leaves out games of choosing, and for phones in the hand games of arms", () => {
    const games = ["run", "choice", "arms"].map((move) => lasting(move, 60_000, { moves: [move] }));
    const playedBy = (playsWith) => {
      const table = started({ people: 2, playsWith, games, plan: { bodiesOnly: true } }).playUntil("finale");
      return new Set(table.gamesPlayed.map(({ id }) => id));
    };
    expect(playedBy("camera")).toEqual(new Set(["run", "arms"]));
    expect(playedBy("motion")).toEqual(new Set(["run"]));
  });

  test("thumbs move nothing and earn nothing, unless the host allows them, and their hero plays on", () => {
    const table = started({ people: 3, games: MINUTE_GAMES, plan: { bodiesOnly: true } });
    const [body, thumbs, allowed] = table.ids;
    table.send(body, "set_plays_with", { playsWith: "camera" });
    table.host("allow_thumbs", { playerId: allowed, allowed: true });
    const { standings } = table.playRound({ [body]: 0.5, [thumbs]: 0.8, [allowed]: 0.7 });
    expect(standings).toMatchObject([
      { playerId: allowed, points: 3 },
      { playerId: body, points: 2 },
      { playerId: thumbs, points: 0 },
    ]);
    table.playUntil("round").run(100);
    expect(table.seat(thumbs).input.state.running).toBe(true);
    expect(table.clock.leaderId).toBeNull();
  });

  test("at the big screen the camera counts, and keys do not", () => {
    const table = started({ people: 2, games: MINUTE_GAMES, plan: { bodiesOnly: true } });
    const [seen, keys] = table.ids;
    table.send(seen, "set_plays_with", { playsWith: "screen", device: "webcam" });
    table.send(keys, "set_plays_with", { playsWith: "screen", device: "arrows" });
    expect(table.playRound({ [seen]: 0.5, [keys]: 0.8 }).standings).toMatchObject([
      { playerId: seen, points: 2 },
      { playerId: keys, points: 0 },
    ]);
  });

  test("changing to thumbs during a game stops counting at once", () => {
    const table = started({ people: 2, playsWith: "camera", games: MINUTE_GAMES, plan: { bodiesOnly: true } });
    const [id] = table.playUntil("round").ids;
    table.send(id, "set_plays_with", { playsWith: "touch" });
    table.send(id, "phone:input", { intensity: 0.8 });
    expect(table.seat(id).input.state.running).toBe(false);
  });

  test("a crowd with nothing but thumbs is given a hero to copy", () => {
    const table = started({ people: 10, plan: { bodiesOnly: true } }).playUntil("round");
    expect(table.clock.leaderId).toBe(table.ids[0]);
  });
});

test("people who share two phones take turns and finish on time, and leave to use thumbs follows the person", () => {
  const table = new ClockTable({ people: 2, games: MINUTE_GAMES, plan: { minutes: 10, bodiesOnly: true } });
  table.host("add_people", { names: ["Ivy", "Max", "Leo", "Zoe", "Sam"] });
  const { name, playerId } = table.lobby.slots[0];
  table.host("allow_thumbs", { playerId, allowed: true });
  table.host("start_game");
  const players = new Set();
  do {
    for (const slot of table.playUntil("round").lobby.slots) players.add(`${slot.name} ${slot.mayUseThumbs}`);
  } while (table.playUntil("rest").cup.round < table.cup.rounds);
  expect(players.size).toBe(5);
  expect([...players].filter((player) => player.endsWith("true"))).toEqual([`${name} true`]);
  expectOnTime(table.playUntil("finale"), 2 * FIVE_MINUTES);
});

describe("together", () => {
  test("no message ranks anybody, and an award is only ever their own count", () => {
    const table = started({ people: 3, plan: { together: true } });
    const [slow, idle, quick] = table.ids;
    table.playUntil("finale", { [slow]: "easy", [quick]: "hard" });
    const level = table.ids.map((playerId) => ({ playerId, place: 1, points: 0 }));
    for (const { standings } of [...table.told("game:over"), ...table.told("cup:over")])
      expect(standings).toMatchObject(level);
    const awards = table.told("cup:over")[0].standings.map(({ award }) => award?.id ?? null);
    const ownCount = expect.stringMatching(/^(jumps|running|played)$/);
    expect(awards).toEqual([ownCount, null, ownCount]);
    expect(table.slot(quick)).toMatchObject({ score: 0, cupPoints: 0 });
    expect(table.slot(idle)).toMatchObject({ score: 0, cupPoints: 0 });
    expect(table.clock).toMatchObject({ isTogether: true, goal: 90 });
  });

  test("a slow mover adds as much as a quick one, and standing still or a bot adds nothing", () => {
    const starsOf = (skill) => {
      const table = started({ people: 1, games: MINUTE_GAMES, plan: { together: true } });
      return table.playUntil("rest", all(table, skill)).clock.stars;
    };
    expect([starsOf("easy"), starsOf("hard"), starsOf(undefined)]).toEqual([19, 19, 0]);
  });

  test("a newcomer raises the goal by their share of the time left, and leaving does not lower it", () => {
    const table = started({ people: 2, games: MINUTE_GAMES, plan: { together: true } }).playUntil("rest");
    expect(table.clock.goal).toBe(60);
    const late = table.join();
    expect(table.playUntil("round").clock.goal).toBe(78);
    table.playUntil("rest").leave(late);
    expect(table.playUntil("round").clock.goal).toBe(78);
  });
});

describe("with no devices", () => {
  test("heroes play games that can be copied, one of them leads, and it ends on time", () => {
    const table = started().playUntil("round");
    expect(table.slot(table.clock.leaderId)).toMatchObject({ playing: true, fillsIn: true });
    expectOnTime(table.playUntil("finale"), FIVE_MINUTES);
    expect(table.told("game:over").map(({ completed }) => completed)).not.toContain(false);
    for (const { moves } of table.gamesPlayed) expect(moves.join()).not.toMatch(/choice|aim/);
    expect(table.clock.isTogether).toBe(true);
    expect(table.clock.stars).toBeGreaterThanOrEqual(table.clock.goal);
  });

  test("the host can ask for a hero to copy although a few have joined", () => {
    const table = started({ people: 3, plan: { followAlong: true } }).playUntil("round");
    expect(table.slot(table.clock.leaderId)).toMatchObject({ playing: true, fillsIn: true });
    expect(table.ids.map((id) => table.slot(id).playing)).toEqual([true, true, true]);
  });

  test("nothing ends in 45 minutes, even if someone comes and goes", () => {
    const table = started({ games: MINUTE_GAMES, plan: { minutes: 45 } }).playUntil("round");
    table.leave(table.join({ evenMidGame: true }));
    expectOnTime(table.playUntil("finale"), 45 * 60_000);
    expect(table.session.ended).toBe(false);
    expect(table.told("game:over").map(({ completed }) => completed)).not.toContain(false);
  });

  test("when every phone falls asleep, their heroes carry on", () => {
    const table = started({ people: 2, games: MINUTE_GAMES, plan: { minutes: 20 } });
    for (const id of table.ids) table.drop(id);
    expect(table.playUntil("round").clock.leaderId).toBe(table.ids[0]);
    expectOnTime(table.playUntil("finale"), 20 * 60_000);
    expect(table.lobby.slots).toHaveLength(2);
  });
});
