import { phrase, type Score, slide } from "../../kit/index.ts";

/** The rope's passes are planned on these two tempos. */
export const CALYPSO: Score = {
  bpm: 150,
  key: 72,
  lead: "triangle",
  melody: [
    "3 . . 5 . . 1' .",
    "6 6 . 1' . 6 4 .",
    "2 . . 5 . . 7 .",
    "1' 1' . 5 . 3 5 .",
    "3' . . 2' . . 1' .",
    "6 1' . 2' . 1' 6 .",
    "5 . 7 2' . 7 5 .",
    "1' . 5 . 1' - . .",
  ],
  chords: [1, 4, 5, 1, 6, 4, 5, 1],
  bass: "1 . . 3 5 . 3 .",
  drums: "k . h s k . s h",
};
export const SURF: Score = {
  bpm: 180,
  key: 64,
  minor: true,
  lead: "square",
  melody: [
    "1' 1' 1' . 7 . 5 .",
    "1' 1' 3' . 1' - . .",
    "7 7 7 . 6 . 4 .",
    "7 7 2' . 7 - . .",
    "6 6 1' . 3' . 1' .",
    "7 7 2' . 4' . 2' .",
    "5' 4' 3' 2' 1' 7 5 7",
    "1' . 1' . 1' - . .",
  ],
  chords: [1, 1, 7, 7, 6, 7, 5, 1],
  bass: "1 1 5 5 1' 1' 5 5",
  drums: "k h s s k h s h",
};

export const SLAP = [slide("noise", 1800, 300, 0.09, 0.6), slide("sine", 200, 80, 0.08, 0.4)];
export const HIGH_NEXT = [slide("sine", 900, 1700, 0.14, 0.2, 0.1), slide("sine", 1700, 700, 0.2, 0.2, 0.26)];
export const PLINK = phrase("sine", [79], 0, 0.07, 0.12);
export const SCOOP = phrase("triangle", [79, 84, 88], 0.05, 0.1);
export const SPLAT = [slide("sine", 420, 70, 0.22, 0.25), slide("noise", 900, 200, 0.16, 0.25, 0.14)];
