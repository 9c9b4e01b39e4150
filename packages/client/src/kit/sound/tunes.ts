import { hzOf, type Voice } from "./synth.ts";

/**
 * A loop in eighth notes, eight to a bar. In the strings a digit is a degree of the major scale, "'" raises it an
 * octave, "-" holds the note before, and "." rests. The bass counts its degrees from the bar's chord.
 */
export interface Score {
  bpm: number;
  /** The MIDI number of degree 1. */
  key: number;
  /** Counts the degrees in the minor scale instead. */
  minor?: boolean;
  lead: Voice["wave"];
  melody: string[];
  /** One degree per bar of the melody. */
  chords: number[];
  bass: string;
  /** k kick, s snare, h hi-hat. */
  drums: string;
}

const SCORES = {
  lobby: {
    bpm: 112,
    key: 72,
    lead: "triangle",
    melody: [
      "3 . 5 3 1' - 5 .",
      "6 . 1' 6 3 - . .",
      "4 . 6 4 1' - 6 5",
      "5 - 2 3 2 - . .",
      "3 . 5 3 1' - 2' 3'",
      "1' . 6 5 6 - . 3",
      "4 6 1' 6 5 . 2 3",
      "1 - - . . . . .",
    ],
    chords: [1, 6, 4, 5, 1, 6, 2, 1],
    bass: "1 . . 5 1' . 5 .",
    drums: "k . h . s . h h",
  },
  race: {
    bpm: 156,
    key: 67,
    lead: "square",
    melody: [
      "1' . 5 1' . 2' 3' .",
      "2' . 5 7 . 1' 2' .",
      "3' 2' 1' 6 . 6 1' 3'",
      "4' - 3' 1' - 6 5 .",
      "1' . 5 1' . 2' 3' 5'",
      "5' - 2' 7 . 5 7 2'",
      "4' . 3' . 2' 1' 6 1'",
      "2' - - 5 6 7 1' 2'",
      "3' - - 1' 6 - 1' 3'",
      "4' - - 1' 6 - 1' 4'",
      "5' - 3' 1' 5' - 3' 1'",
      "2' . 2' . 2' 3' 2' .",
      "3' - - 1' 6 - 1' 3'",
      "4' - - 6' 5' 4' 3' 4'",
      "5' . 5' 4' . 3' 2' .",
      "1' - - . 5 . 6 7",
    ],
    chords: [1, 5, 6, 4, 1, 5, 4, 5, 6, 4, 1, 5, 6, 4, 5, 1],
    bass: "1 1' 1 1' 1 1' 5 1'",
    drums: "k h s h k k s h",
  },
  island: {
    bpm: 88,
    key: 65,
    lead: "sine",
    melody: [
      "5 - . 1' - . 3' -",
      "2' - 1' 6 - - . .",
      "5 - . 3 5 . 1' -",
      "2' - - - . . . .",
      "3' - . 1' - . 6 -",
      "4 - 6 1' - - 2' .",
      "2' - . 7 5 . 6 7",
      "1' - - - . . . .",
    ],
    chords: [1, 4, 1, 5, 6, 4, 5, 1],
    bass: "1 - . 5 - . 1' .",
    drums: "k . h h . . h .",
  },
} satisfies Record<string, Score>;

/** One of Romp's own by name, or a game's. */
export type Tune = keyof typeof SCORES | Score;

const scoreOf = (tune: Tune): Score => (typeof tune === "string" ? SCORES[tune] : tune);

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const STEPS_PER_BAR = 8;

const DRUMS: Record<string, Voice> = {
  k: { wave: "sine", hz: 140, toHz: 45, lengthS: 0.14, gain: 0.6 },
  s: { wave: "noise", hz: 2200, lengthS: 0.11, gain: 0.3 },
  h: { wave: "noise", hz: 9000, lengthS: 0.04, gain: 0.12 },
};

export function stepLengthS(tune: Tune): number {
  return 30 / scoreOf(tune).bpm;
}

function semitonesOf(degree: number, scale: readonly number[]): number {
  return 12 * Math.floor((degree - 1) / 7) + (scale[(degree - 1) % 7] ?? 0);
}

/** The note that starts on this beat of a bar, if one does. */
function noteAt(bar: string, beat: number): { degree: number; steps: number } | null {
  const [token = ".", ...rest] = bar.split(" ").slice(beat);
  if (token === "." || token === "-") return null;
  const held = [...rest, "."].findIndex((next) => next !== "-");
  return { degree: Number(token[0]) + 7 * (token.length - 1), steps: 1 + held };
}

/** Everything that starts on one step of a tune. Steps count on for ever, and the tune repeats. */
export function voicesAt(tune: Tune, step: number): Voice[] {
  const { key, minor, lead, melody, chords, bass, drums } = scoreOf(tune);
  const bar = Math.floor(step / STEPS_PER_BAR) % melody.length;
  const beat = step % STEPS_PER_BAR;
  const root = (chords[bar] ?? 1) - 1;
  const voice = (wave: Voice["wave"], octave: number, degree: number, steps: number, gain: number): Voice => ({
    wave,
    hz: hzOf(key + 12 * octave + semitonesOf(degree, minor ? MINOR : MAJOR)),
    lengthS: steps * stepLengthS(tune) * 1.1,
    gain,
  });
  const sung = noteAt(melody[bar] ?? "", beat);
  const low = noteAt(bass, beat);
  const offBeatChord = beat % 2 === 1 ? [1, 3, 5] : [];
  return [
    sung && voice(lead, 0, sung.degree, sung.steps, lead === "square" || lead === "sawtooth" ? 0.09 : 0.28),
    low && voice("triangle", -3, root + low.degree, low.steps, 0.4),
    ...offBeatChord.map((degree) => voice("triangle", -1, root + degree, 0.6, 0.06)),
    DRUMS[drums.split(" ")[beat] ?? "."],
  ].filter((part) => !!part);
}
