/** One run by the clock, as plain JSON. Its times are on its own clock, which begins at 0 and stops in a pause. */
import { type ClockPlan, type ClockStatus, EXERCISES, type Exercise } from "../../../protocol/clock.ts";
import { REPLAY_MS } from "../../../protocol/cup.ts";
import type { Session } from "../../session.ts";
import type { Cup } from "../cup.ts";

/** After each game: its replay, and a look at the standings or the goal. */
export const REST_MS = REPLAY_MS + 3000;

/** By minutes. The cool-down has this long at least, and also whatever the games leave over. */
const WARM_UP_S = { 5: 30, 10: 40, 20: 60, 45: 90 } as const;
const COOL_DOWN_S = { 5: 20, 10: 30, 20: 45, 45: 60 } as const;

export interface ClockRun extends Pick<ClockStatus, "stars" | "goal" | "leaderId"> {
  plan: ClockPlan;
  usedMs: number;
  /** When `usedMs` was last brought up to date, on the server's clock. Null while it stands still. */
  readAtMs: number | null;
  /** How long the warm-up or the cool-down had before it when it began. */
  exercisesFromS: number;
  /** The host asked for it, or it began with nobody seated. */
  isFollowAlong: boolean;
  /** The people whose heroes play by themselves in this round. */
  carried: string[];
  /** How many the goal was set for. */
  goalIsFor: number;
  starsGivenAtMs: number;
}

export function newRun(plan: ClockPlan, isFollowAlong: boolean): ClockRun {
  return {
    plan,
    usedMs: 0,
    readAtMs: null,
    exercisesFromS: 60 * plan.minutes,
    isFollowAlong,
    leaderId: null,
    carried: [],
    stars: 0,
    goal: 0,
    goalIsFor: 0,
    starsGivenAtMs: 0,
  };
}

export const warmUpMs = ({ minutes }: ClockPlan): number => 1000 * WARM_UP_S[minutes];
export const leftMs = ({ plan, usedMs }: Pick<ClockRun, "plan" | "usedMs">): number =>
  Math.max(0, 60_000 * plan.minutes - usedMs);
export const secondsLeft = (run: ClockRun): number => Math.ceil(leftMs(run) / 1000);

/** The time that cards, games and rests can still have. */
export const forGamesMs = (run: Pick<ClockRun, "plan" | "usedMs">): number =>
  leftMs(run) - 1000 * COOL_DOWN_S[run.plan.minutes];

/** A class that follows the heroes has nobody to rank. */
export const isTogether = (cup: Cup | null): boolean =>
  cup?.clock ? cup.clock.plan.together || cup.clock.isFollowAlong : false;

export function keepTime(session: Session, run: ClockRun, nowMs: number): void {
  const isStopped = session.displaysGoneAtMs !== null || session.pausedByHost || session.pausedAtMs !== null;
  const shown = secondsLeft(run);
  if (!isStopped) run.usedMs += Math.max(0, nowMs - (run.readAtMs ?? nowMs));
  run.readAtMs = isStopped ? null : nowMs;
  if (secondsLeft(run) !== shown) session.changed = true;
}

/** The exercises share their stage equally. */
function exerciseOf({ stage }: Cup, run: ClockRun): Exercise | null {
  if (stage !== "warm_up" && stage !== "cool_down") return null;
  const lastsS = stage === "warm_up" ? WARM_UP_S[run.plan.minutes] : run.exercisesFromS;
  const share = (run.exercisesFromS - secondsLeft(run)) / lastsS;
  const exercises = EXERCISES[stage];
  return exercises[Math.min(exercises.length - 1, Math.floor(share * exercises.length))] ?? null;
}

export function describeClock(cup: Cup | null): ClockStatus | null {
  if (!cup?.clock) return null;
  const { stars, goal, leaderId } = cup.clock;
  return {
    secondsLeft: cup.stage === "finale" ? 0 : secondsLeft(cup.clock),
    exercise: exerciseOf(cup, cup.clock),
    isTogether: isTogether(cup),
    stars,
    goal,
    leaderId: cup.stage === "round" ? leaderId : null,
  };
}
