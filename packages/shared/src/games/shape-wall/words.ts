import { catalogue } from "../../kit/index.ts";

export const words = catalogue("shape-wall", {
  title: "Shape wall",
  blurb: "Fit the hole in the wall, or end up in the pool.",
  howToArms: "Match the hole. Be quick for a star",
  howToSquat: "Duck once for a low hole",
  fit: "Fit the hole!",
  squat: "Get down low too!",
  twist: "Spinning walls! Double points",
  spin: "It’s going to spin…",
  last: "Last wall!",
  hold: "Hold it!",
  through: "Through!",
  splash: "Splash!",
  allThrough: "Everyone’s through!",
  allWet: "Everyone’s in the pool!",
  gain: "+{count, number}",
  points: "{count, plural, one {# point} other {# points}}",
});
