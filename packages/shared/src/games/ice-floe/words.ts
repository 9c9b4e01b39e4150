import { catalogue } from "../../kit/index.ts";

export const words = catalogue("ice-floe", {
  title: "Ice floe",
  blurb: "Barge your friends into the sea, and grab the fish.",
  howToSlide: "Slide about and grab fish",
  howToBarge: "Jump to barge a rival into the sea",
  bargeButton: "Barge",
  start: "Barge them off!",
  cracking: "The ice is cracking!",
  walrus: "Walrus! Double points!",
  slide: "Grab fish, and barge rivals into the sea",
  swimming: "Splash! The whale will bring you back",
  gain: "+{points, number}",
  points: "{points, plural, one {# point} other {# points}}",
});
