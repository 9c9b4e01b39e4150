/** A simulated body, the real classifier and a game's real rules: what a game asks for must be possible in time. */

import copycat from "@romp/shared/games/copycat/rules";
import { beatAt } from "@romp/shared/games/parade/chart";
import parade from "@romp/shared/games/parade/rules";
import shapeWall from "@romp/shared/games/shape-wall/rules";
import { Rehearsal } from "@romp/shared/kit/rehearsal";
import { describe, expect, test } from "vitest";
import { along, hold, inTurn, jump, move, SQUATTING, TAKE_OFF_MS } from "./classifier/simulation/motions.ts";
import { Room } from "./classifier/simulation/room.ts";

const DEGREES = { down: 8, side: 85, up: 160 };
/** A dancer begins each move this long before its beat. */
const LEAD_MS = 350;
const FAN = [{ leftArmOut: 90 }, { leftArmOut: 165 }, { rightArmOut: 165 }, { rightArmOut: 90 }];

function player(game, setUp, seed) {
  const match = new Rehearsal(game, { players: ["idle"], seed, lateMs: 200 }).run(34);
  const room = Room.calibrated(setUp);
  room.classifier.moves = game.moves;
  return {
    match,
    heard: (type) => match.told.filter(({ event }) => event.type === type).length,
    perform(...motions) {
      const [motion, fromMs] = [inTurn(...motions), match.timeMs];
      for (const { atMs, lane, arms, jump, duck, choice } of room.watch(motion)) {
        match.run(fromMs + atMs - match.timeMs).act(0, { lane, arms, jump, duck, choice });
        if (jump || duck || choice !== null) match.run(34);
      }
      match.run(fromMs + motion.ms - match.timeMs);
    },
  };
}

/** The dance is shown only a few beats ahead, so it is learned from another playing of the same seed. */
function danceOf(seed) {
  const [match, notes] = [new Rehearsal(parade, { players: ["idle"], seed }), new Map()];
  while (!match.run(100).isOver) {
    for (const { beat, look } of match.view().shown) {
      if (beat <= beatAt(match.timeMs) && !notes.has(beat)) notes.set(beat, { look, atMs: 0, beat });
    }
  }
  let atMs = 0;
  for (const note of notes.values()) {
    while (beatAt(atMs) < note.beat) atMs += 10;
    note.atMs = atMs;
  }
  return [...notes.values()];
}

describe.each([
  ["a small child", { statureM: 1.1, distanceM: 2.4, seed: 2 }, 2],
  ["a slow phone", { fps: 12, seed: 7 }, 3],
])("for %s", (_, setUp, seed) => {
  test("every shape wall can be fitted, squatting with the arms held", () => {
    const { match, perform, heard } = player(shapeWall, setUp, seed);
    while (!match.isOver) {
      const { shown, round } = match.view();
      const arms = { leftArmOut: DEGREES[shown.arms.left], rightArmOut: DEGREES[shown.arms.right] };
      const shape = shown.isLow ? { ...SQUATTING, arms: 0, ...arms } : arms;
      perform(hold(500), move(350, {}, arms), move(450, arms, shape));
      perform(hold(round.untilMs - match.timeMs + 100, shape), move(450, shape, {}));
      while (!match.isOver && match.view().round.index === round.index) perform(hold(100));
    }
    expect([heard("through"), heard("splashed")]).toEqual([16, 0]);
  });

  test("every sequence of the copycat's can be repeated, with one arm rising as the other falls", () => {
    const { match, perform, heard } = player(copycat, setUp, seed);
    let seen = [];
    while (!match.isOver) {
      const { shown, round } = match.view();
      if (shown.struck !== null) seen[shown.struck] = FAN[shown.tiles[shown.struck]];
      if (round.stage !== "copy" || seen.length === 0) {
        perform(hold(100));
        continue;
      }
      const poses = round.index === round.count - 1 ? seen.reverse() : seen;
      perform(hold(400), ...poses.flatMap((pose, at) => [move(400, poses[at - 1] ?? {}, pose), hold(850, pose)]));
      seen = [];
    }
    expect([heard("whole"), heard("slipped")]).toEqual([5, 0]);
  });

  test("every note of the parade can be danced", () => {
    const { match, perform, heard } = player(parade, setUp, seed);
    const notes = danceOf(seed);
    let left = 0;
    perform(hold(notes[0].atMs - LEAD_MS - match.timeMs));
    for (const [index, { look, atMs }] of notes.entries()) {
      const ms = (notes[index + 1]?.atMs ?? atMs + 1500) - atMs;
      const from = { left };
      if (look === "left" || look === "right") left = look === "left" ? 0.3 : -0.3;
      const hop = jump(0.06);
      const motion =
        look === "jump"
          ? { at: (t) => hop.at(t + TAKE_OFF_MS - LEAD_MS) }
          : look === "duck"
            ? inTurn(move(375, {}, SQUATTING), move(375, SQUATTING, {}))
            : hold(ms);
      perform(along(move(600, from, { left }), { ms, at: motion.at }));
    }
    perform(hold(2000));
    expect([heard("hit"), heard("missed")]).toEqual([notes.length, 0]);
  });
});
