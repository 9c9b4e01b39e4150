import { phrase, type Score, slide } from "../../kit/index.ts";

export const SHANTY: Score = {
  bpm: 138,
  key: 67,
  lead: "triangle",
  melody: [
    "1 . 1 3 5 . 5 6",
    "5 . 3 5 1' - . .",
    "6 . 6 1' 6 . 4 6",
    "5 3 2 3 2 - . .",
    "1 . 1 3 5 . 5 6",
    "1' . 6 1' 3' - 2' 1'",
    "2' . 7 5 6 . 7 .",
    "1' - 5 3 1 . . .",
  ],
  chords: [1, 1, 4, 5, 1, 6, 5, 1],
  bass: "1 . 5 . 1' . 5 .",
  drums: "k . s h k . s h",
};
export const TORRENT: Score = { ...SHANTY, bpm: 174, key: 69, minor: true, lead: "square", drums: "k h s h k k s h" };

export const BONK = [slide("sine", 210, 60, 0.25, 0.8), slide("triangle", 160, 420, 0.3, 0.25, 0.12)];
export const SNAP = [slide("noise", 5000, 1800, 0.05, 0.9), slide("sawtooth", 110, 60, 0.4, 0.2, 0.06)];
export const WHEE = [slide("noise", 700, 3200, 0.35, 0.25), ...phrase("sine", [79, 83, 86], 0.06, 0.2)];
export const ROAR = [slide("noise", 180, 2200, 1.8, 0.8), slide("sine", 70, 38, 1.4, 0.7)];
