/** When a controller sends `phone:input`. The pages and the fakes both follow it, each with a timer of its own. */
import type { InputState } from "./input-state.ts";

export type Held = Omit<InputState, "running">;

/** The last `phone:input` that left. */
export interface Sent {
  held: Held;
  atMs: number;
}

const PACE_EVERY_MS = 100;
/** A smaller change of pace is a thumb's or a camera's noise, and waits for the heartbeat. */
const REAL_PACE_CHANGE_PERCENT = 5;

/** A start, a stop, a new lane or a plank: these go out at once. */
export function isEdge({ intensity, lane, plank }: Held, { held: before }: Sent): boolean {
  return intensity > 0 !== before.intensity > 0 || lane !== before.lane || plank !== before.plank;
}

/** How long until `held` is sent again if no edge comes first. Null at rest, where silence says it all. */
export function repeatDueInMs(held: Held, sent: Sent, heartbeatMs: number, nowMs: number): number | null {
  if (held.intensity === 0 && !held.plank) return null;
  const isNewPace = Math.round(100 * Math.abs(held.intensity - sent.held.intensity)) >= REAL_PACE_CHANGE_PERCENT;
  const gapMs = isNewPace ? Math.min(PACE_EVERY_MS, heartbeatMs) : heartbeatMs;
  return Math.max(0, Math.floor(sent.atMs + gapMs - nowMs));
}

/** The data of `phone:input`, less what the server takes as read. */
export function inputData({ intensity, lane, plank }: Held): Partial<Held> {
  return { lane, ...(intensity > 0 && { intensity }), ...(plank && { plank }) };
}
