/** The dance: which move falls on which beat. */
import { pick, type Random } from "../../kit/index.ts";

export const STROLL_BPM = 120;
export const SAMBA_BPM = 160;
/** A whole number of bars at either speed, so both tunes have their beats where the dance does. */
export const TWIST_MS = 36_000;
const TWIST_BEAT = (TWIST_MS * STROLL_BPM) / 60_000;

export type Step = "left" | "right" | "jump" | "duck";
export interface Note {
  step: Step;
  beat: number;
  atMs: number;
  /** It hides its move until it is nearly there, and counts double. */
  isPinata: boolean;
}

export const beatAt = (timeMs: number): number =>
  (Math.min(timeMs, TWIST_MS) * STROLL_BPM + Math.max(0, timeMs - TWIST_MS) * SAMBA_BPM) / 60_000;

const timeOf = (beat: number): number =>
  60_000 * (Math.min(beat, TWIST_BEAT) / STROLL_BPM + Math.max(0, beat - TWIST_BEAT) / SAMBA_BPM);

/**
 * A letter for every second beat, which is as fast as a body can go: s steps aside, j jumps, d ducks and . rests.
 * No duck follows a jump, since a camera would take it for the landing.
 */
const OPENING = "....jjj.sss.";
const STROLLS = ["ssj.", "jsj.", "sjs.", "jsd."];
const STRUTS = ["sdsjssd.", "djssdjs.", "ssdjjsd."];
const SAMBAS = ["sjsdjsd.", "djssdsj.", "jsdsjsd.", "sdjsjjs."];
const FINALE = "ssdj";

export function planDance(random: Random): Note[] {
  const from = (phrases: string[]): string => pick(random, phrases);
  const stroll = OPENING + from(STROLLS) + from(STROLLS) + from(STRUTS) + from(STRUTS);
  const letters = `${stroll}....${from(SAMBAS)}${from(SAMBAS)}${from(SAMBAS)}${FINALE}`;
  // The sides take turns, so that there is always room for the next step.
  let sideSteps = pick(random, [0, 1]);
  return [...letters].flatMap((letter, index) => {
    if (letter === ".") return [];
    const step = letter === "j" ? "jump" : letter === "d" ? "duck" : sideSteps++ % 2 ? "left" : "right";
    return { step, beat: 2 * index, atMs: timeOf(2 * index), isPinata: 2 * index >= TWIST_BEAT };
  });
}
