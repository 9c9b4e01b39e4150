import { expect, test } from "vitest";
import { buildBody, lowest, toBody } from "./body.ts";
import { Crowd } from "./crowd.ts";
import { hold } from "./simulation/motions.ts";
import { Room } from "./simulation/room.ts";

const ASPECT = 4 / 3;
const standing = toBody(new Room({ jitter: 0 }).film(hold(1).at(0)), ASPECT);

/** Whether the player is still followed when, a frame later, they measure 15% more and their feet are `rise` higher. */
function isFollowed(rise) {
  const floor = lowest(standing, "ankle");
  const taller = buildBody((joint) => ({ ...standing[joint], y: floor - rise - (floor - standing[joint].y) * 1.15 }));
  const crowd = new Crowd();
  const player = crowd.findPlayer([standing], ASPECT, 0);
  crowd.lockOn(standing);
  return crowd.findPlayer([taller], ASPECT, 33) === player;
}

test("a body that stretches as its feet rise is the player taking off", () => {
  expect(isFollowed(0.02)).toBe(true);
});

test("a body that grows as its feet sink is someone nearer the camera", () => {
  expect(isFollowed(-0.02)).toBe(false);
});
