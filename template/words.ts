import { catalogue } from "romp/kit";

export const words = catalogue("my-game", {
  title: "My game",
  blurb: "Skip the rope. It only gets faster.",
  howTo: "Jump as the rope comes down",
  skips: "{count, plural, one {# skip} other {# skips}}",
});
