import { catalogue } from "@romp/shared/words/catalogue";

/** For players at the big screen's keyboard and gamepads. */
export const padWords = catalogue("pads", {
  holdToRun: "Hold to run",
  letGo: "Let go to freeze",
  watching: "Watching this one",
  startNow: "Start now",
  wait: "Wait",
  rematch: "Rematch",
  again: "Again",
  vote: "Vote",
  ready: "Ready",
  hero: "Hero",
  leave: "Leave",
  cancel: "Cancel",
  stillThere: "Still there? Move to keep your seat",
  putOut: "{name}: {reason}",
  joinAgain: "Join again",
  addPlayer: "Add a player",
  noPhone: "No phone? Press {key} or a gamepad's {button}",
  confirmLeaving: "{name}: {cost} Press again to leave.",
});

/** For a gamepad that the browser has no mapping for. A step's title is under the name of its button. */
export const gamepadLessonWords = catalogue("gamepadLesson", {
  up: "Press up",
  down: "Press down",
  left: "Press left",
  right: "Press right",
  start: "Press a button for Start, to get ready",
  a: "Press a button for A, to jump",
  x: "Press a button for X, to run",
  b: "Press a button for B, to duck",
  y: "Press a button for Y, to fly",
  hero: "Press a button for RB, to change hero",
  back: "Press a button for Back, to leave",
  step: "New gamepad: {step, number} of {steps, number}.",
  optionalStep: "New gamepad: {step, number} of {steps, number}. To skip, press one you have used.",
  allSet: "All set",
  pressStart: "Press Start to play.",
  startOver: "Start over",
  pressAny: "Press any button",
  setUpAgain: "The gamepad will be set up again.",
});
