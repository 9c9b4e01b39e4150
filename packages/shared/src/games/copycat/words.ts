import { catalogue } from "../../kit/index.ts";

export const words = catalogue("copycat", {
  title: "Copycat",
  blurb: "The temple cat strikes its gongs. Strike them in the same order.",
  howToCopy: "Watch the cat, then copy it in order",
  watch: "Watch the cat",
  copy: "Your turn!",
  eclipse: "Backwards, for double points!",
  watchBackwards: "Watch, then go backwards",
  copyBackwards: "Backwards!",
  progress: "{done, number} of {length, number}",
  whole: "Purrfect!",
  retry: "Try again!",
  slipped: "Splash! You’re back next round",
  slippedLast: "Splash!",
  gain: "+{count, number}",
  fish: "Fish",
  star: "Star",
  leaf: "Leaf",
  moon: "Moon",
  points: "{count, plural, one {# point} other {# points}}",
});
