import { catalogue } from "@romp/shared/words/catalogue";

export const controlWords = catalogue("controls", {
  left: "Left",
  center: "Center",
  right: "Right",
  captioned: "{move}: {caption}",
  tap: "Tap",
  tapPad: "Tap pad {number, number}",
  intensity: "Intensity",
  armsTip: "Drag or tap each arm",
  leftArm: "{pose, select, up {Left arm up} side {Left arm out} other {Left arm down}}",
  rightArm: "{pose, select, up {Right arm up} side {Right arm out} other {Right arm down}}",
  stickTip: "Drag to steer",
  plainChoice: "Choice {number, number}",
  stillTip: "Let go of everything to freeze",
});
