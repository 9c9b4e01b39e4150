import { phrase, type Score, slide } from "../../kit/index.ts";

export const SHOWTIME: Score = {
  bpm: 138,
  key: 70,
  lead: "square",
  melody: [
    "1 3 5 6 . 5 1' -",
    ". 6 . 5 3 - 1 .",
    "2 4 6 7 . 6 2' -",
    ". 7 . 6 5 - . 5",
    "3' . 3' 2' 1' . 5 .",
    "6 . 1' 6 4 - . 4",
    "5 6 7 2' . 7 5 .",
    "1' . 1' 1' - . . .",
  ],
  chords: [1, 6, 2, 5, 1, 4, 5, 1],
  bass: "1 . 3 . 5 . 6 5",
  drums: "k . s h k k s h",
};
export const DISCO: Score = {
  ...SHOWTIME,
  bpm: 160,
  key: 72,
  minor: true,
  bass: "1 1' 1 1' 1 1' 1 1'",
  drums: "k h s h k h s h",
};

export const RUMBLE = [slide("sawtooth", 55, 110, 0.5, 0.14), ...phrase("sine", [76, 72], 0.12, 0.2)];
export const THUD = [slide("sine", 150, 50, 0.2, 0.7)];
export const TWINKLE = phrase("sine", [91, 96], 0.05, 0.08, 0.15);
export const DING = phrase("triangle", [72, 76, 79], 0.06, 0.12);
export const PLUNGE = [slide("sine", 800, 250, 0.28, 0.12), slide("noise", 3000, 400, 0.5, 0.3, 0.28)];
