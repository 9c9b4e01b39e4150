import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import { beatAt, SAMBA_BPM, STROLL_BPM, TWIST_MS } from "./chart.ts";
import parade from "./rules.ts";

const MOVES = { left: { lane: -1 }, right: { lane: 1 }, jump: { jump: true }, duck: { duck: true } };

/** Dances from what the big screen shows, each move `lateMsOf` its beat, and gives the stars for every note. */
function dance(lateMsOf, between = {}) {
  const game = new Rehearsal(parade, { players: ["idle"] });
  let danced = 0;
  while (!game.run(33).isOver) {
    if (Math.abs(beatAt(game.timeMs) - danced - 0.9) < 0.1) game.act(0, between);
    const note = game.view().shown.find(({ beat }) => beat > danced);
    if (!note || beatAt(game.timeMs - lateMsOf(note.beat)) < note.beat) continue;
    game.act(0, MOVES[note.look]);
    danced = note.beat;
  }
  return game.told.flatMap(({ event }) => (event.type === "burst" ? [] : (event.stars ?? 0)));
}

test.each([0, 200, 400])("someone who is steadily %i ms late is perfect on every note", (lateMs) => {
  expect(new Set(dance(() => lateMs))).toEqual(new Set([3]));
});

test("lateness that wanders, or is past the cap, is not excused", () => {
  expect(dance((beat) => (beat % 4 ? 0 : 250))).toContain(1);
  expect(dance(() => 490).slice(3)).not.toContain(3);
});

test("a key's single step counts as well as a leap from side to side", () => {
  const game = new Rehearsal(parade, { players: ["idle"] });
  const sides = [];
  while (sides.length < 2) {
    const due = game
      .run(1000)
      .view()
      .shown.find(({ beat }) => Math.abs(beat - beatAt(game.timeMs)) < 0.5);
    if (due && "lane" in MOVES[due.look]) game.act(0, sides.push(due) === 1 ? MOVES[due.look] : { lane: 0 });
  }
  expect(game.run(100).rows[0]).toMatchObject({ points: 6, streak: 2 });
});

test("a body that straightens up after each step misses nothing", () => {
  expect(dance(() => 0, { lane: 0 })).not.toContain(0);
});

test("standing at one side is let off one step, and no more", () => {
  const game = new Rehearsal(parade, { players: ["idle"] }).act(0, MOVES.left).run();
  expect(game.rows[0].points).toBe(1);
});

test("the tunes change on a bar line of both", () => {
  expect([STROLL_BPM, SAMBA_BPM].map((bpm) => (TWIST_MS * bpm) % 240_000)).toEqual([0, 0]);
});
