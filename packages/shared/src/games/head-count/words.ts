import { catalogue } from "../../kit/index.ts";

export const words = catalogue("head-count", {
  title: "Head count",
  blurb: "Animals rush past. How many were there?",
  howToCount: "Count the animal on the sign",
  howToAnswer: "Pick the number. Quick is worth more",
  count: "{kind, select, sheep {Count the sheep!} pig {Count only the pigs!} other {Count only the hens!}}",
  ask: "{kind, select, sheep {How many sheep?} pig {How many pigs?} other {How many hens?}}",
  barn: "{kind, select, sheep {How many stay in the barn?} other {How many hens stay inside?}}",
  askBarn: "{kind, select, sheep {How many are in the barn?} other {How many hens are inside?}}",
  quick: "Quick: +1",
  counting: "Let’s count…",
  answer: "There were {count, number}!",
  right: "Yes, {count, number}! +{gain, number}",
  near: "So close: +{gain, number}! There were {count, number}",
  numeral: "{count, number}",
  gain: "+{gain, number}",
  points: "{count, plural, one {# point} other {# points}}",
});
