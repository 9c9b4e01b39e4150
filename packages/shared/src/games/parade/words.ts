import { catalogue } from "../../kit/index.ts";

export const words = catalogue("parade", {
  title: "Parade",
  blurb: "Dance each arrow as it lands on the big drum.",
  howToStep: "Step aside as its arrow lands on the big drum",
  howToJump: "Jump for up",
  howToDuck: "Duck for down",
  start: "Move as it lands on the big drum",
  twist: "Piñatas! Faster, for double",
  dance: "Dance on the beat!",
  streak: "{count, number} in a row!",
  points: "{count, plural, one {# point} other {# points}}",
});
