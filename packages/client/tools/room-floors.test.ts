/** Moves recordings of real people about one picture, and holds the room's tracker to keeping them apart. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { middle, sizeOf, toBody } from "../src/input/camera/classifier/body.ts";
import { GREEN, RED } from "../src/input/camera/classifier/simulation/outfits.ts";
import { People } from "../src/input/camera/room/people/people.ts";
import { listClips } from "./eval/clips.ts";
import { readClip } from "./pose-eval/clip.ts";

const FOLDER = process.env.POSE_CLIPS ?? resolve(import.meta.dirname, "../../../../shared/pose/clips");
const isThere = existsSync(FOLDER);
const clips = isThere
  ? listClips(FOLDER)
      .map((file) => readClip(FOLDER, file))
      .filter(({ standing }) => standing)
  : [];
if (!isThere) process.stdout.write(`The room's tracker was not tried on recordings: there are none in ${FOLDER}\n`);
beforeEach(({ skip }) => skip(!isThere, "no recordings"));

const ASPECT = 16 / 9;
const CROSSING = { fromMs: 2000, toMs: 6000 };

/** The clip, played forth and back, with its hips at `x` and standing `size` tall. */
function placed({ frames, fps, aspect, standing }, timeMs, x, size) {
  const turn = Math.floor((timeMs * fps) / 1000) % (2 * frames.length);
  const isMoving = timeMs > CROSSING.fromMs && timeMs < CROSSING.toMs;
  const frame = isMoving ? frames[Math.min(turn, 2 * frames.length - 1 - turn)] : standing;
  const [rest, body] = [toBody(standing, aspect), toBody(frame, aspect)];
  if (!body) return null;
  const scale = size / sizeOf(rest);
  const [hipX, floor] = [middle(body, "hip").x, middle(rest, "ankle").y];
  return frame.map(([across, down, seen]) => [
    (x + (across * aspect - hipX) * scale) / ASPECT,
    0.9 + (down - floor) * scale,
    seen,
  ]);
}

/** Two people change sides at 8 pictures a second, and the one behind is not seen as they pass. */
function cross(front, behind, looks) {
  const people = new People();
  const players = [];
  let isSwapped = false;
  for (let timeMs = 0; timeMs < 8000; timeMs += 125) {
    const share = Math.max(0, Math.min(1, (timeMs - CROSSING.fromMs) / (CROSSING.toMs - CROSSING.fromMs)));
    const xs = [0.4 + share, 1.4 - share];
    const skeletons = [
      placed(front, timeMs, xs[0], 0.5),
      Math.abs(xs[0] - xs[1]) > 0.1 && placed(behind, timeMs, xs[1], 0.46),
    ];
    const found = skeletons.flatMap((skeleton, who) => (skeleton ? { skeleton, look: looks[who], who } : []));
    people.see({ timeMs, aspect: ASPECT, found });
    // No recording raises its hands, so each is seated directly.
    for (const track of timeMs === 0 ? people.onlookers : []) {
      players[track.found.who] = Object.assign(people.expect(track.look, false, timeMs), { track });
    }
    isSwapped ||= players.some(({ track }, who) => track && track.found.who !== who);
  }
  return { isSwapped, isKept: players.every(({ track }) => track) };
}

const crossAll = (looks) => clips.map((clip, index) => cross(clip, clips[(index + 41) % clips.length], looks));

test("recorded people in different tops keep their heroes through a crossing", () => {
  const results = crossAll([RED, GREEN]);
  expect(results.filter(({ isSwapped, isKept }) => isSwapped || !isKept)).toEqual([]);
});

test("recorded people dressed alike are never swapped", () => {
  expect(crossAll([RED, RED]).filter(({ isSwapped }) => isSwapped)).toEqual([]);
});
