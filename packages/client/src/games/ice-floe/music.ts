import { phrase, type Score, slide } from "../../kit/index.ts";

export const POLKA: Score = {
  bpm: 128,
  key: 74,
  lead: "triangle",
  melody: [
    "5 . 3 5 1' - 5 .",
    "6 5 4 3 5 - - .",
    "4 . 2 4 7 - 5 .",
    "6 5 4 2 3 - - .",
    "5 . 3 5 1' - 3' .",
    "2' 1' 7 1' 6 - - .",
    "5 6 7 . 2' . 7 .",
    "1' . 5 . 1' - . .",
  ],
  chords: [1, 1, 5, 1, 1, 4, 5, 1],
  bass: "1 . 5 . 1 . 5 .",
  drums: "k . h . k . h h",
};
export const WALRUS_POLKA: Score = {
  ...POLKA,
  bpm: 160,
  key: 69,
  minor: true,
  lead: "square",
  drums: "k h s h k k s h",
};

export const BOING = [slide("sine", 180, 420, 0.14, 0.35)];
export const WHUMP = [slide("sine", 150, 50, 0.2, 0.7), slide("triangle", 220, 760, 0.22, 0.3)];
export const CRACK = [0, 0.12, 0.2, 0.38, 0.46].map((delayS) => slide("noise", 5200, 1800, 0.05, 0.6, delayS));
export const RUMBLE = [slide("noise", 700, 90, 0.9, 0.7), slide("sine", 90, 35, 0.7, 0.6)];
export const BELLOW = [slide("sawtooth", 80, 130, 0.25, 0.25), slide("sawtooth", 130, 60, 0.6, 0.25, 0.25)];
export const DUNK = phrase("square", [74, 78, 81, 86], 0.06, 0.1);
