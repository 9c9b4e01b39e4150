import { catalogue } from "../../kit/index.ts";

export const words = catalogue("orchard", {
  title: "Orchard",
  blurb: "Catch the fruit, hop the wasps, and shove for the golden ones.",
  howToCatch: "Get under the fruit",
  howToJump: "Jump over wasps",
  howToShove: "Duck to shove rivals away",
  shoveButton: "Shove",
  catch: "Catch the fruit!",
  shove: "Catch the fruit, and shove rivals away",
  gale: "Here comes the wind!",
  giant: "The giant apple!",
  wasp: "Wasp! Get ready to jump",
  stung: "Ouch!",
  asleep: "Move to wake up",
  gain: "+{points, number}",
  points: "{points, plural, one {# point} other {# points}}",
});
