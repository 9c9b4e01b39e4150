import { hzOf, type Voice } from "./synth.ts";

/** MIDI notes one after another, the last of them left to ring. */
export function phrase(wave: Voice["wave"], notes: number[], stepS: number, gain: number, ringS = 0.25): Voice[] {
  return notes.map((note, index) => ({
    wave,
    hz: hzOf(note),
    delayS: index * stepS,
    lengthS: index === notes.length - 1 ? ringS : stepS * 1.3,
    gain,
  }));
}

/** One pitch sliding to another. */
export function slide(wave: Voice["wave"], hz: number, toHz: number, lengthS: number, gain: number, delayS = 0): Voice {
  return { wave, hz, toHz, lengthS, gain, delayS };
}

export const EFFECTS = {
  join: phrase("triangle", [67, 72, 76], 0.07, 0.4),
  leave: phrase("triangle", [72, 67, 60], 0.08, 0.3),
  pick: [slide("sine", 420, 900, 0.1, 0.4)],
  ready: phrase("square", [72, 79], 0.08, 0.12),
  tick: phrase("sine", [88, 91, 96], 0.05, 0.25),
  count: phrase("square", [69], 0, 0.14, 0.18),
  go: [...phrase("square", [81], 0, 0.14, 0.6), ...phrase("triangle", [69], 0, 0.3, 0.6)],
  error: phrase("square", [52, 48], 0.12, 0.12),
  jump: [slide("square", 260, 720, 0.16, 0.08), slide("sine", 260, 720, 0.18, 0.25)],
  duck: [slide("noise", 2400, 500, 0.22, 0.4), slide("sine", 380, 150, 0.16, 0.2)],
  whoosh: [slide("noise", 900, 2600, 0.12, 0.25)],
  coin: phrase("square", [86, 93], 0.05, 0.07, 0.2),
  clear: phrase("triangle", [79, 84], 0.06, 0.25, 0.16),
  boost: [slide("sawtooth", 180, 900, 0.35, 0.08), slide("noise", 600, 4000, 0.4, 0.3)],
  jetpack: [slide("noise", 250, 800, 0.6, 0.7), slide("sawtooth", 60, 120, 0.5, 0.08)],
  stumble: [
    slide("sine", 170, 45, 0.22, 0.7),
    slide("noise", 900, 200, 0.2, 0.5),
    slide("square", 420, 190, 0.3, 0.05, 0.1),
  ],
  splash: [slide("noise", 3000, 400, 0.5, 0.6), slide("sine", 300, 700, 0.1, 0.2, 0.05)],
  cue: phrase("sine", [81, 81], 0.14, 0.25, 0.16),
  finish: phrase("square", [72, 76, 79, 84], 0.08, 0.12, 0.5),
  shutter: [slide("noise", 5000, 3000, 0.04, 0.8), slide("noise", 3000, 1500, 0.07, 0.8, 0.09)],
  fanfare: [
    ...phrase("square", [67, 72, 76, 79, 76, 84], 0.14, 0.1, 1),
    ...phrase("triangle", [55, 60, 64, 67, 64, 72], 0.14, 0.3, 1),
    slide("noise", 7000, 4000, 1, 0.2, 0.7),
  ],
  shell: phrase("sine", [84, 88, 91], 0.045, 0.3),
  build: [slide("triangle", 240, 110, 0.1, 0.6), slide("sine", 520, 780, 0.12, 0.25, 0.07)],
  remove: [slide("sine", 620, 220, 0.14, 0.35)],
  emote: [slide("sine", 500, 1000, 0.08, 0.3), slide("sine", 750, 1300, 0.1, 0.25, 0.09)],
} satisfies Record<string, Voice[]>;

/** One of those by name, or a game's own voices. */
export type Effect = keyof typeof EFFECTS | readonly Voice[];
