import { catalogue } from "@romp/shared/words/catalogue";

/** Playing by the big screen's own camera. */
export const webcamWords = catalogue("webcam", {
  use: "Use this camera",
  turnOff: "Turn the camera off",
  sitting: "Play sitting down",
  mirror: "The room, as the camera sees it",
  notLoaded: "The camera's code did not load. Try again, or reload this page.",

  allow: "Allow the camera to go on",
  downloading: "Getting the move tracker… {percent}%",
  warmingUp: "Warming up…",
  handsUpToJoin: "Both hands up to play",
  stepToPick: "Step aside for another hero. Hands up when ready",
  readyByHands: "Ready? Both hands up!",
  readyByHandsOrTap: "Ready? Hands up, or tap!",
  againByHands: "Again? Both hands up!",
  againByHandsOrTap: "Again? Hands up, or tap!",
  raiseYourHands: "{name}, raise your hands",
  comeBack: "{name}, step into view",
  frozen: "The camera froze",
  restart: "Restart the camera",
  slow: "This computer is slow, so it may miss a jump",
  noSeat: "The camera got no seat: {reason}",

  tryAgain: "Try again",
  otherWays: "Phones, keys and gamepads still work.",
  insecureTitle: "This page may not use a camera",
  insecureAdvice: "Browsers give the camera only to secure pages. On the computer that runs Romp, open {address}.",
  insecureElsewhere: "On any other, open the secure page. It starts a new party.",
  insecureWarning: "The browser will warn about the certificate first, which is Romp's own.",
  openSecure: "Open the secure page",
  busyAdvice: "Another program, such as a video call, may be using it. Close that program, then try again.",
  stoppedAdvice: "It was unplugged, or another program took it.",
  noCameraAdvice: "Plug in a webcam, or open Romp on a laptop that has one.",
});
