/** When a controller sends `phone:input`. The pages and the fakes both follow it, each with a timer of its own. */
import type { InputState } from "./input-state.ts";
import { isAtEase, isSameArms, postureData } from "./moves.ts";

export type Held = Omit<InputState, "running">;

/** The last `phone:input` that left. */
export interface Sent {
  held: Held;
  atMs: number;
}

const PACE_EVERY_MS = 100;
/** A stick must feel joined to its hero, yet leave most of the rate limit for edges. */
const POSTURE_EVERY_MS = 50;
/** A smaller change of pace, aim or motion is a thumb's or a camera's noise, and waits for the heartbeat. */
const REAL_CHANGE_PERCENT = 5;

/** Reaching or leaving zero is always real. */
function isRealChange(now: number, before: number): boolean {
  return (now === 0) !== (before === 0) || Math.round(100 * Math.abs(now - before)) >= REAL_CHANGE_PERCENT;
}

/** A start, a stop, a new lane, a plank or a move of an arm: these go out at once. */
export function isEdge({ intensity, lane, plank, arms }: Held, { held: before }: Sent): boolean {
  return (
    intensity > 0 !== before.intensity > 0 ||
    lane !== before.lane ||
    plank !== before.plank ||
    !isSameArms(arms, before.arms)
  );
}

/** How long until `held` is sent again if no edge comes first. Null at rest, where silence says it all. */
export function repeatDueInMs(held: Held, sent: Sent, heartbeatMs: number, nowMs: number): number | null {
  const { intensity, aim, motion } = sent.held;
  const isNewPosture =
    isRealChange(held.aim.x, aim.x) || isRealChange(held.aim.y, aim.y) || isRealChange(held.motion, motion);
  if (held.intensity === 0 && !held.plank && isAtEase(held) && !isNewPosture) return null;
  const paceGapMs = isRealChange(held.intensity, intensity) ? PACE_EVERY_MS : heartbeatMs;
  const gapMs = Math.min(isNewPosture ? POSTURE_EVERY_MS : paceGapMs, heartbeatMs);
  return Math.max(0, Math.floor(sent.atMs + gapMs - nowMs));
}

/** The data of `phone:input`, less what the server takes as read. */
export function inputData(held: Held): Partial<Held> {
  const { intensity, lane, plank } = held;
  return { lane, ...(intensity > 0 && { intensity }), ...(plank && { plank }), ...postureData(held) };
}
