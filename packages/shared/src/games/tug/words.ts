import { catalogue } from "../../kit/index.ts";

export const words = catalogue("tug", {
  title: "Tug of war",
  blurb: "Run to pull. Jump on the call to heave.",
  pull: "Run to pull!",
  howToHeave: "Jump on the call",
  wait: "Wait for the call to jump",
  early: "Too early! Wait for the next call",
  heave: "Heave! Jump now!",
  yanked: "Great heave!",
  tooEarly: "Too early!",
  double: "Heaves count double!",
  times: "×{count, number}",
  gained: "Pulled {metres, number} m",
  lost: "Dragged {metres, number} m",
  held: "Held firm",
  weight: "50 kg",
});
