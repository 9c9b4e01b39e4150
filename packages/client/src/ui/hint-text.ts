import type { Hint } from "@romp/shared/protocol/lobby";

/** Short enough to read from three metres away. */
export const HINT_TEXT: Record<Hint, string> = {
  no_person: "Step into view",
  step_back: "Step back",
  step_closer: "Step closer",
  feet_hidden: "Can't see your feet",
  move_to_middle: "Move to the middle",
  stand_still: "Stand still",
  turn_sideways: "Turn sideways to plank",
  hands_up: "Hands up when ready",
};
