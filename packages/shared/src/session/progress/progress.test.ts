import { describe, expect, test } from "vitest";
import { Table } from "../../../test/table.ts";
import { Offer } from "../../games/offer.ts";
import { gameById } from "../../games/registry.ts";
import { setLogbook, startProfile } from "./logbooks.ts";

const ANN = { id: "ann", name: "Ann", isRooms: false };

/** Ann, who has a profile unless told otherwise, and any others. */
function party({ people = 1, playsWith = "camera", isKept = true, ...options } = {}) {
  const table = new Table(options);
  const ids = Array.from({ length: people }, () => table.join());
  const [ann] = ids;
  if (isKept) setLogbook(table.session, ann, ANN);
  table.send(ann, "set_plays_with", { playsWith });
  const start = () => {
    table.ready(...ids);
    table.jump(8000);
  };
  const hold = (input, ms) => {
    for (let leftMs = ms; leftMs > 0 && table.session.play; leftMs -= 200) {
      table.send(ann, "phone:input", input);
      table.run(200);
    }
  };
  const finish = (intensity) => {
    hold({ intensity }, Infinity);
    return table.session.result.standings.find(({ playerId }) => playerId === ann);
  };
  const play = (intensity) => {
    start();
    return finish(intensity);
  };
  const outcomes = () => table.notices("progress").map(({ outcome }) => outcome);
  const ghosts = () => table.told("game:scene", table.display).at(-1).scene.ghosts;
  return { table, ids, ann, start, hold, finish, play, outcomes, ghosts };
}

describe("bests", () => {
  test("the first race sets one, a slower leaves it, and a faster is celebrated and becomes the ghost", () => {
    const { play, outcomes, ghosts, ann } = party();
    const first = play(0.7);
    expect(first).toMatchObject({ solo: { way: "body", best: null, effort: 0.7, isKept: true } });
    expect(ghosts()).toBeUndefined();
    const [best] = outcomes()[0].bests;
    expect(best).toMatchObject({ game: "dash", course: "normal", way: "body", isTimed: true });
    expect(Math.abs(best.value - first.timeMs)).toBeLessThanOrEqual(5);

    const [slower, faster] = [play(0.6), play(1)];
    expect([first, slower, faster].map(({ isNewBest }) => isNewBest)).toEqual([undefined, undefined, true]);
    expect([slower.solo.best, faster.solo.best]).toEqual([best.value, best.value]);
    expect(outcomes().map(({ bests }) => bests.length)).toEqual([1, 0, 1]);
    expect(ghosts()).toEqual([{ playerId: ann, splits: best.ghost }]);
    play(0.7);
    expect(ghosts()[0].splits.at(-1)).toBe(faster.timeMs);
  });

  test("thumbs, assists and other courses neither beat a best nor race its ghost", () => {
    const { table, ann, play, ghosts } = party();
    play(0.6);
    const changes = [
      ["set_plays_with", { playsWith: "touch" }],
      ["set_assists", { assists: ["no_jump"] }],
      ["set_option", { name: "difficulty", value: "easy" }],
    ];
    for (const change of changes) {
      expect(table.send(ann, ...change)).toBeUndefined();
      expect(play(1).solo.best).toBeNull();
      expect(ghosts()).toBeUndefined();
    }
  });

  test("a game played partly by thumb is a thumb's, though the body keeps its minutes", () => {
    const { table, ann, start, hold, finish, outcomes } = party();
    start();
    hold({ intensity: 1 }, 20_000);
    table.send(ann, "set_plays_with", { playsWith: "touch" });
    hold({ intensity: 0.8 }, 2000);
    table.send(ann, "set_plays_with", { playsWith: "camera" });
    const { timeMs } = finish(1);
    const [{ bests, finished, activeMs }] = outcomes();
    expect([finished, bests[0].way]).toEqual(["thumb", "thumb"]);
    expect(activeMs.thumb).toBeCloseTo(2000);
    expect(activeMs.body).toBeCloseTo(timeMs - 2000, -2);
  });

  test("the course of the day has a best for that day, and counts as a normal course too", () => {
    const { table, ann, play, outcomes, ghosts } = party();
    table.session.today = () => "2027-01-31";
    table.send(ann, "set_option", { name: "difficulty", value: "daily" });
    play(1);
    table.session.today = () => "2027-02-01";
    expect(play(0.6).isNewBest).toBeUndefined();
    expect(ghosts()[0].splits).toEqual(outcomes()[0].bests[1].ghost);
    expect(play(0.7).isNewBest).toBe(true);
    expect(outcomes().map(({ bests }) => bests.map(({ course, edition }) => course + edition))).toEqual([
      ["daily2027-01-31", "normal"],
      ["daily2027-02-01"],
      ["daily2027-02-01"],
    ]);
  });

  test("a kit game's is its score, and that of a game with no score its points", () => {
    const statues = party({ game: gameById("statues") });
    const { score } = statues.play(1);
    expect(statues.outcomes()[0].bests).toMatchObject([{ game: "statues", isTimed: false, value: Math.floor(score) }]);

    const { bests: _, ...match } = gameById("dash").match;
    const game = { ...gameById("dash"), id: "older", match };
    const offer = new Offer();
    offer.replace([game]);
    const older = party({ game, offer, people: 2 });
    older.play(1);
    expect(older.outcomes()[0].bests).toMatchObject([{ game: "older", course: "normal", value: 2 }]);
  });

  test("among other people, a standing tells of a new best and of nothing else in the profile", () => {
    const { play } = party({ people: 2 });
    play(0.8);
    const standing = play(1);
    expect([standing.isNewBest, standing.solo]).toEqual([true, undefined]);
  });
});

describe("active time", () => {
  test("standing about adds none, and a jump adds a second", () => {
    const { table, ann, start, hold, outcomes } = party();
    start();
    hold({}, 10_000);
    hold({ intensity: 1 }, 4000);
    hold({}, 10_000);
    table.send(ann, "phone:jump");
    hold({}, 10_000);
    table.send(ann, "end_game");
    expect(outcomes()).toEqual([{ activeMs: { body: expect.closeTo(5000, -2), thumb: 0 }, finished: null, bests: [] }]);
  });

  test("it is kept on leaving a game, and a race left to the assists is nobody's", () => {
    const { table, ann, start, hold, play, outcomes } = party();
    table.send(ann, "set_assists", { assists: ["auto_run"] });
    expect(play(0).timeMs).toBeGreaterThan(0);
    expect(outcomes()).toEqual([]);
    start();
    hold({ intensity: 1 }, 3000);
    table.leave(ann);
    expect(outcomes()).toMatchObject([{ activeMs: { body: expect.closeTo(3000) } }]);
  });

  test.each([
    [{ playsWith: "screen", device: "gamepad" }, "dash", "thumb"],
    [{ playsWith: "screen", device: "webcam" }, "dash", "body"],
    [{ playsWith: "motion" }, "dash", "body"],
    [{ playsWith: "motion" }, "copycat", "thumb"],
  ])("%o in %s is the %s's", (playsWith, game, way) => {
    const { table, ann, play, outcomes } = party({ game: gameById(game) });
    table.send(ann, "set_plays_with", playsWith);
    play(1);
    expect(outcomes()[0].finished).toBe(way);
  });
});

describe("with no profile", () => {
  test("nothing is even counted in a party", () => {
    const { table, start, finish, outcomes } = party({ people: 2, isKept: false });
    start();
    expect(table.session.play.attempts.size).toBe(0);
    finish(1);
    expect([outcomes(), table.session.logbooks.size]).toEqual([[], 0]);
  });

  test("a solo racer has a best while they stay, which is stored only if they ask", () => {
    const { table, ann, play, outcomes } = party({ isKept: false });
    play(0.7);
    expect(play(1)).toMatchObject({ isNewBest: true, solo: { isKept: false, effort: 1 } });
    expect(outcomes()).toEqual([]);
    startProfile(table.session, ann, ANN);
    expect(outcomes().map(({ bests }) => bests[0].ghost.length > 0)).toEqual([true, true]);
  });
});
