import { phrase, type Score, slide } from "../../kit/index.ts";

export const HOEDOWN: Score = {
  bpm: 122,
  key: 67,
  lead: "square",
  melody: [
    "1 2 3 5 6 5 3 .",
    "5 . 6 1' 6 5 3 .",
    "4 . 6 . 1' 6 4 6",
    "5 3 2 3 2 - - .",
    "1 2 3 5 6 5 3 .",
    "6 . 1' 2' 3' 2' 1' 6",
    "5 6 5 3 2 . 3 2",
    "1 . 5 . 1' - . .",
  ],
  chords: [1, 1, 4, 5, 1, 6, 5, 1],
  bass: "1 . 5 . 1 . 5 5",
  drums: "k . s h k . s h",
};
export const GALE_REEL: Score = { ...HOEDOWN, bpm: 158, key: 69, minor: true, drums: "k h s h k h s s" };
export const DRUM_ROLL: Score = { ...HOEDOWN, bpm: 168, key: 72, drums: "k s s s k s s s" };

export const PLOP = [slide("sine", 380, 760, 0.09, 0.35)];
export const SPLAT = [slide("noise", 700, 200, 0.1, 0.2)];
export const JACKPOT = phrase("square", [79, 83, 86, 91], 0.06, 0.1);
export const BUZZ = [slide("sawtooth", 190, 240, 0.5, 0.1), slide("sawtooth", 244, 196, 0.6, 0.1, 0.45)];
export const OUCH = [slide("square", 1100, 1500, 0.07, 0.1), slide("sawtooth", 900, 220, 0.35, 0.15, 0.07)];
export const BUMP = [slide("sine", 160, 60, 0.16, 0.6), slide("triangle", 260, 620, 0.2, 0.25)];
export const HOWL = [slide("noise", 300, 1500, 0.8, 0.5), slide("noise", 1500, 400, 1, 0.5, 0.7)];
