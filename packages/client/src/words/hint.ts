import { catalogue } from "@romp/shared/words/catalogue";

/** What a camera asks of its player. Each is short enough to read from three metres away. */
export const hintWords = catalogue("hint", {
  no_person: "Step into view",
  step_back: "Step back",
  step_closer: "Step closer",
  feet_hidden: "Can't see your feet",
  move_to_middle: "Move to the middle",
  stand_still: "Stand still",
  turn_sideways: "Turn sideways to plank",
  hands_up: "Hands up when ready",
});
