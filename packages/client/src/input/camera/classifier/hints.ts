import type { Hint } from "@romp/shared/protocol/lobby";
import { type Body, isSeen, lowest, middle, sizeOf } from "./body.ts";

/** Body lengths as shares of the picture's height. */
const TOO_SMALL = 0.22;
const FILLS_PICTURE = 0.65;
/** Body lengths between the hips and the picture's side: enough for a side lane, and enough to stay in view. */
const ROOM_FOR_A_LANE = 0.4;
const ROOM_TO_BE_SEEN = 0.08;
const ROOM_FOR_ELBOWS = 0.3;
const UPPER_ARM = 0.2;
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
  return sideHint(body, aspect, room * size);
}

function sideHint(body: Body, aspect: number, room: number): Hint | null {
  const offCentre = Math.abs(middle(body, "hip").x - aspect / 2);
  if (aspect / 2 - offCentre >= room) return null;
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

/** From the waist up, the picture must hold the head and both elbows. `body` is from `upperBodyOf`. */
export function seatedHint(body: Body, aspect: number, inPlay = false): Hint | null {
  const size = sizeOf(body);
  if (body.nose.y < 0 || middle(body, "shoulder").y + UPPER_ARM * size > 1) return "step_back";
  return size < TOO_SMALL ? "step_closer" : sideHint(body, aspect, (inPlay ? ROOM_TO_BE_SEEN : ROOM_FOR_ELBOWS) * size);
}
