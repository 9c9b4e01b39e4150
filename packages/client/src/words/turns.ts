import { catalogue } from "@romp/shared/words/catalogue";

/** Calling turns, on the big screen and on a phone. */
export const turnWords = catalogue("turns", {
  phone:
    "{colour, select, yellow {Yellow} blue {Blue} red {Red} green {Green} purple {Purple} orange {Orange} pink {Pink} other {White}} phone{set, plural, =1 {} other { #}}",
  takePhone:
    "{name}, take the {colour, select, yellow {yellow} blue {blue} red {red} green {green} purple {purple} orange {orange} pink {pink} other {white}} phone{set, plural, =1 {} other { #}}",
  standAtPhone:
    "{name}, step in front of the {colour, select, yellow {yellow} blue {blue} red {red} green {green} purple {purple} orange {orange} pink {pink} other {white}} phone{set, plural, =1 {} other { #}}",
  device: "{device, select, webcam {Camera} arrows {Arrow keys} wasd {Letter keys} other {Gamepad {number}}}",
  takeDevice:
    "{name}, {device, select, webcam {step in} arrows {take the arrow keys} wasd {take the letter keys} other {take gamepad {number}}}",
  after: "After {name}",
  raiseHands: "{name}, step in and raise both hands",
  upNext: "Up next: {names}",
  upNextAndMore: "Up next: {names} +{count}",
  itsMe: "I'm {name}",
  someoneElse: "I'm someone else",
  whoAreYou: "Who are you?",
  playsNext: "Up next",
  waiting: "Waiting for a turn",
  evened: "{points, plural, one {# point} other {# points}} for rounds missed",
});
