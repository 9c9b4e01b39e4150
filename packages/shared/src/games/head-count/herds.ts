import { between, chance, pick, type Random, shuffled } from "../../kit/index.ts";

export type Kind = "sheep" | "pig" | "hen" | "cow";

/** One dash across the field, timed from the start of the rush. −1 is off the left, 1 off the right and 0 the barn. */
export type Dash = { kind: Kind; fromMs: number; untilMs: number; from: number; to: number; lane: number };

interface Level {
  kind: Kind;
  /** The answer is this, or up to three more. */
  fewest: number;
  decoys: readonly Kind[];
  seconds: number;
  /** How long a middling animal takes from one side to the other. */
  crossMs: number;
  points: number;
  isTwoWay?: boolean;
  /** How many of the counted kind run into the barn and out again. Without it there is no barn. */
  leavers?: number;
}

const FIRST: Level = { kind: "sheep", fewest: 4, decoys: [], seconds: 6.2, crossMs: 2500, points: 2 };
export const LEVELS: readonly Level[] = [
  FIRST,
  { kind: "pig", fewest: 5, decoys: ["sheep", "sheep", "cow", "sheep", "hen"], seconds: 6.6, crossMs: 2200, points: 3 },
  {
    kind: "hen",
    fewest: 7,
    decoys: ["cow", "pig", "sheep", "cow"],
    seconds: 7,
    crossMs: 2200,
    points: 4,
    isTwoWay: true,
  },
  { kind: "sheep", fewest: 4, decoys: [], seconds: 8, crossMs: 2300, points: 6, leavers: 3 },
  {
    kind: "hen",
    fewest: 5,
    decoys: ["pig", "pig", "sheep", "pig"],
    seconds: 8.4,
    crossMs: 1800,
    points: 8,
    leavers: 5,
  },
];
export const levelOf = (index: number): Level => LEVELS[index] ?? FIRST;

/** The field is empty for this long, while the sign shows what to count. */
export const SIGN_MS = 1400;
export const LANES = 3;
const SLOWEST = 1.15;

export interface Herd {
  dashes: Dash[];
  answer: number;
  /** The options are this and the next three, so the answer is as likely to be any of them. */
  lowest: number;
}

export function planHerd(random: Random, level: Level): Herd {
  const { fewest, decoys, seconds, crossMs, isTwoWay, leavers = 0 } = level;
  const answer = fewest + pick(random, [0, 1, 2, 3]);
  const cast = shuffled(random, [...Array<Kind>(answer + leavers).fill(level.kind), ...decoys]);
  const lastMs = 1000 * seconds - crossMs * SLOWEST * (leavers ? 0.5 : 1);
  const gapMs = (lastMs - SIGN_MS) / cast.length;
  const dash = (kind: Kind, startMs: number, from: number, to: number, lane: number): Dash => {
    const lengthMs = (crossMs * between(random, 0.85, SLOWEST) * Math.abs(to - from)) / 2;
    return { kind, fromMs: Math.round(startMs), untilMs: Math.round(startMs + lengthMs), from, to, lane };
  };
  // Each has a moment of its own and neighbours have different lanes, so that nobody is hidden all the way.
  const dashes = cast.map((kind, index) => {
    const from = isTwoWay && chance(random, 0.5) ? 1 : -1;
    return dash(kind, SIGN_MS + gapMs * (index + between(random, 0, 0.7)), from, leavers ? 0 : -from, index % LANES);
  });
  const arrivals = dashes.filter(({ kind }) => kind === level.kind).slice(1, leavers + 1);
  // Only those who have gone in can come out, and they do so one at a time.
  let freeMs = 0;
  for (const [index, { kind, untilMs }] of arrivals.entries()) {
    const soonestMs = Math.max(freeMs, untilMs + 150);
    const shareMs = Math.max(0, lastMs - soonestMs) / (leavers - index);
    const startMs = Math.min(lastMs, soonestMs + shareMs * between(random, 0, 0.8));
    dashes.push(dash(kind, startMs, 0, 1, index % LANES));
    freeMs = startMs + 200;
  }
  return { dashes, answer, lowest: answer - pick(random, [0, 1, 2, 3]) };
}
