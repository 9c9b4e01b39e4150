import { phrase, type Score, slide } from "../../kit/index.ts";

export const SNOOP: Score = {
  bpm: 108,
  key: 64,
  minor: true,
  lead: "triangle",
  melody: [
    "1 . . 3 5 - . 4",
    "5 . 3 . 1 . . .",
    "4 . . 6 1' - . 7",
    "6 . 5 - - . . .",
    "1' . 7 . 5 . 3 4",
    "6 - . 5 3 . 1 .",
    "2 . 4 . 5 6 5 2",
    "1 - . 5 1' . . .",
  ],
  chords: [1, 1, 4, 5, 1, 6, 5, 1],
  bass: "1 . 3 . 5 . 3 .",
  drums: "k . h h s . . h",
};
export const STORM: Score = { ...SNOOP, bpm: 146, key: 61, lead: "square", drums: "k k h . s . k h" };

export const THUNDER = [slide("noise", 1800, 80, 1.4, 0.8), slide("sine", 90, 30, 1.2, 0.7)];
export const DRUM_ROLL = Array.from({ length: 26 }, (_, tap) =>
  slide("noise", 1500, 700, 0.06, 0.12 + tap / 70, 0.07 * tap),
);
export const CLANG = [slide("noise", 4000, 900, 0.3, 0.6, 0.2), ...phrase("square", [55, 54, 48], 0.22, 0.12)];
export const SNIGGER = phrase("triangle", [84, 81, 84, 79, 84, 76, 88], 0.09, 0.3);
