import { catalogue } from "../../kit/index.ts";

export const words = catalogue("statues", {
  title: "Statues",
  blurb: "Sneak up on the giant. Freeze when it looks.",
  howToRun: "Run while its back is turned",
  howToFreeze: "Freeze when it looks",
  run: "Run!",
  turning: "It’s turning…",
  freeze: "Freeze!",
  caught: "Seen! Back you go",
  seen: "Seen!",
  grumpy: "The giant is onto you!",
  metres: "{metres, number} m",
});
