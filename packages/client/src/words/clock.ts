import { catalogue } from "@romp/shared/words/catalogue";

/** A Cup by the clock, on the big screen and on phones. */
export const clockWords = catalogue("clock", {
  opening: "By the clock · {minutes, number} min",
  round: "Round {round, number}",
  timeLeft: "Time left",
  warm_up: "Warm-up",
  cool_down: "Cool-down",
  breather: "Catch your breath",
  stars: "{stars, number} of {goal, number} stars",
  wellPlayed: "Well played, everyone!",
  addStars: "Every move adds stars",
  reached: "You reached the goal together!",
  collected: "{stars, plural, one {# star} other {# stars}} together!",
  copyHeroes: "Copy the heroes!",
  bodiesOnly: "Bodies only!",
  pickBody: "Choose the camera or motion. Or put your phone down, and copy your hero on the big screen.",
  copyHero: "Put your phone down, and copy your hero on the big screen.",
});

/** Under each exercise's own id. */
export const exerciseWords = catalogue("exercises", {
  march: "March on the spot",
  arms: "Arms out, up and down",
  sidestep: "Step from side to side",
  squat: "Bend your knees",
  hop: "Little hops",
  walk: "Walk slowly on the spot",
  reach: "Stretch up tall",
  sway: "Sway like a tree",
  breathe: "Breathe in… and out",
});

/** What a class that is copying a hero should do now, under each cue's own id. */
export const cueWords = catalogue("follow", {
  watch: "Get ready",
  run: "Run!",
  freeze: "Freeze!",
  jump: "Jump!",
  duck: "Duck!",
  left: "Left!",
  center: "Middle!",
  right: "Right!",
  plank: "Stay low!",
  pose: "Copy me!",
});
