import { catalogue } from "@romp/shared/words/catalogue";

/** Each move's name, under the move's own id, and how a player is getting on with it. */
export const moveWords = catalogue("moves", {
  run: "Run",
  lane: "Sidestep",
  jump: "Jump",
  duck: "Duck",
  plank: "Plank",
  arms: "Arms",
  aim: "Steer",
  still: "Freeze",
  choice: "Choose",
  progress: "{move}: {state, select, done {done} assisted {assisted} other {untried}}",
  toTry: "Moves to try",
});
