import type { Kind } from "@romp/shared/games/head-count/herds";
import { type Score, slide } from "../../kit/index.ts";

export const HOEDOWN: Score = {
  bpm: 126,
  key: 67,
  lead: "triangle",
  melody: [
    "1 . 3 5 6 5 3 .",
    "5 . 1' . 5 - 3 .",
    "4 . 6 1' 6 . 4 .",
    "3 5 3 1 2 - . .",
    "1 . 3 5 6 5 3 .",
    "4 . 6 . 1' - 6 .",
    "5 6 5 4 3 . 2 .",
    "1 . 5 . 1' - . .",
  ],
  chords: [1, 1, 4, 5, 1, 4, 5, 1],
  bass: "1 . 5 . 1 . 5 .",
  drums: "k . s . k . s h",
};
export const BARN_DANCE: Score = { ...HOEDOWN, bpm: 158, key: 69, lead: "square", drums: "k h s h k k s h" };

const BLEAT = [0, 1, 2, 3, 4].map((shake) => slide("sawtooth", 420, 370, 0.09, 0.1, 0.08 * shake));
export const CALLS: Record<Kind, typeof BLEAT> = {
  sheep: BLEAT,
  pig: [0, 0.2].map((delay) => slide("sawtooth", 130, 240, 0.13, 0.18, delay)),
  hen: [0, 0.12, 0.24, 0.42].map((delay) => slide("square", 620, delay > 0.3 ? 1100 : 480, 0.08, 0.08, delay)),
  cow: [slide("sawtooth", 150, 110, 0.6, 0.16)],
};
export const THUD = [slide("sine", 900, 300, 0.3, 0.15), slide("sine", 130, 40, 0.4, 0.9, 0.3)];
