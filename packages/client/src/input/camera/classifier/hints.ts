import type { Hint } from "@romp/shared/protocol/lobby";
import { type Body, isSeen, lowest, middle, sizeOf } from "./body.ts";

/** Body lengths as shares of the picture's height. */
const TOO_SMALL = 0.22;
const FILLS_PICTURE = 0.65;
/** Body lengths between the hips and the picture's side: enough for a side lane, and enough to stay in view. */
const ROOM_FOR_A_LANE = 0.4;
const ROOM_TO_BE_SEEN = 0.08;
/** As a share of the picture's width: so near the middle that only more distance can make more room. */
const CENTRED = 0.06;

function framingHint(body: Body, aspect: number, room: number): Hint | null {
  const size = sizeOf(body);
  const headCut = body.nose.y < 0;
  // The model goes on placing joints beyond the edge, and sometimes calls them visible.
  const feetCut = !isSeen(body, "ankle") || lowest(body, "ankle") > 1;
  if (headCut || (feetCut && size > FILLS_PICTURE)) return "step_back";
  if (feetCut) return "feet_hidden";
  if (size < TOO_SMALL) return "step_closer";
  const offCentre = Math.abs(middle(body, "hip").x - aspect / 2);
  if (aspect / 2 - offCentre >= room * size) return null;
  return offCentre < CENTRED * aspect ? "step_back" : "move_to_middle";
}

/** What keeps this spot from being one to calibrate on. */
export function setUpHint(body: Body, aspect: number): Hint | null {
  return framingHint(body, aspect, ROOM_FOR_A_LANE);
}

/** In play a side lane is a fine place to be, and a body folded on the floor is not judged by its outline. */
export function playHint(body: Body, aspect: number, pose: { headOnPlank: boolean; low: boolean }): Hint | null {
  if (pose.headOnPlank) return "turn_sideways";
  return pose.low ? null : framingHint(body, aspect, ROOM_TO_BE_SEEN);
}
