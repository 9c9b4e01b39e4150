import { catalogue } from "@romp/shared/words/catalogue";

/** Playing by a phone's motion sensor. In a numbered step, *starred words* are the ones to look for on the screen. */
export const words = catalogue("motion", {
  run: "Run on the spot",
  jump: "Jump",
  duck: "Squat and rise",
  still: "Hold still",
  aim: "Tilt to steer",
  lane: "Tilt sideways",
  grip: "Hold the phone tight, and mind the room around you.",
  level: "Level",
  pocket: "Pocket",

  pocketTitle: "Locked for your pocket",
  pocketAdvice: "Leave the screen on. Nothing can be pressed until you unlock it.",
  pocketLacks: "Take it out for these: {moves}",
  slide: "Slide to unlock",

  startTitle: "Play by moving",
  startAdvice: "Run, jump and squat with the phone in your hand or pocket. It will ask to use its motion sensor.",
  start: "Start",
  denied: "Motion is blocked, so you are back on touch. Allow it in the browser's settings, or restart the browser.",
  noSensor: "This device gives no motion readings, so you are back on touch.",

  whySecure: "Browsers give the motion sensor only to secure (HTTPS) pages.",
  privacy: "Only your moves leave your phone, never the sensor's readings.",
  httpsOffTitle: "No motion play at this party",
  oneMoreTap: "Browsers give the motion sensor only to secure (HTTPS) pages. Your seat comes with you.",
  warningReason:
    "Browsers give the motion sensor only to secure (HTTPS) pages. Ours is on the party's own computer, which your browser has never met.",
  stepAllow: "*Allow* motion if it asks. Your seat comes with you.",
});
