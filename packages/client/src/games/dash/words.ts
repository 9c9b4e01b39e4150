import { catalogue } from "@romp/shared/kit/index";

export const words = catalogue("dash.race", {
  course: "Course",
  difficulty: "{level, select, easy {Easy} hard {Hard} daily {Today’s} other {Normal}}",
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  metres: "{distance} m",
  coins: "{count, plural, one {# coin} other {# coins}}",
  cleanMoves: "{count, plural, one {# clean move} other {# clean moves}}",
  time: "{minutes}:{seconds, number, ::00 .00}",
  fuel: "Fuel",
  aheadOfBest: "{metres} m ahead of your best",
  behindBest: "{metres} m behind your best",
  levelWithBest: "Level with your best",
  finished: "Finished!",
  photoFinish: "Photo finish!",
  wonByWhisker: "{name} by a whisker",
  wonBy: "{name} by {seconds, number, ::.00} s",
});

export const howTo = catalogue("dash.howTo", {
  run: "Run on the spot to race to the line",
  jump: "Jump the hurdles",
  duck: "Duck under the bars",
  lane: "Step aside to dodge walls and take coins",
  plank: "Hold a plank to fly over the gorges",
});

export const controlWords = catalogue("dash.controls", {
  left: "Left",
  center: "Center",
  right: "Right",
  jump: "Jump",
  duck: "Duck",
  plank: "Plank",
  holdToFly: "hold to fly",
  touchTip: "Tap in turn to run. Swipe to steer, jump or duck.",
  keysTip: "Hold Space to run and B to fly. Arrow keys steer, jump and duck.",
});

export const cueWords = catalogue("dash.cues", {
  run: "Run!",
  jump_soon: "Get ready…",
  jump: "Jump!",
  duck_soon: "Get ready…",
  duck: "Duck!",
  dodge: "Step aside!",
  get_down: "Plank to fly!",
  fly: "Hold Plank!",
  cross: "Plank or run!",
  get_up: "Up and run!",
});

export const assistNames = catalogue("dash.assists", {
  auto_run: "Auto-run",
  no_jump: "No jump",
  no_plank: "No plank",
  gentle: "Own pace",
});

export const awardNames = catalogue("dash.awards", {
  flawless: "Flawless",
  coins: "Coin collector",
  effort: "Hardest worker",
  comeback: "Comeback",
  flight: "Ace pilot",
  tumbles: "Never gave up",
});

export const perkTitles = catalogue("dash.perkTitles", {
  zip: "Quick start",
  hopper: "Spring legs",
  tuck: "Belly slide",
  bolt: "Turbo jet",
  bruno: "Big lungs",
  inky: "Treasure hunter",
  clover: "Side hop",
  sunny: "Big finish",
});

export const perkBlurbs = catalogue("dash.perkBlurbs", {
  zip: "Bursts off the line",
  hopper: "Bigger boost from hurdles",
  tuck: "Bigger boost from bars",
  bolt: "Flies gorges faster",
  bruno: "A little more boost from every obstacle",
  inky: "Bigger boost from coins",
  clover: "Bigger boost from dodging walls",
  sunny: "Faster in the last stretch",
});
