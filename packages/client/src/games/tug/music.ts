import { type Score, slide } from "../../kit/index.ts";

/** A fairground organ. Two bars last as long as the wait from one call to the next. */
export const OOMPAH: Score = {
  bpm: 120,
  key: 65,
  lead: "square",
  melody: [
    "5 4 3 4 5 . 1' .",
    "7 6 5 . 2' - 2' .",
    "4 3 2 3 4 . 7 .",
    "6 5 3 . 1' - 1' .",
    "6 5 4 5 6 . 1' .",
    "5 3 5 . 3' - 3' .",
    "2' 1' 7 6 5 6 7 2'",
    "1' . 5 . 1' - 1' .",
  ],
  chords: [1, 5, 5, 1, 4, 1, 5, 1],
  bass: "1 . 5 . 1 . 5 .",
  drums: "k . s . k . s .",
};
export const GALOP: Score = { ...OOMPAH, bpm: 180, key: 67, drums: "k h s h k h s s" };

export const HUP = [slide("sawtooth", 110, 240, 0.14, 0.16), slide("sine", 150, 55, 0.2, 0.5, 0.08)];
export const SPLOSH = [slide("noise", 1800, 200, 0.6, 0.7, 0.35), slide("sine", 320, 70, 0.3, 0.5, 0.35)];
