/** The course, which both crews get. `xM` is measured across from midstream, and `downM` along from the start. */
import { between, chance, clamp, type Random } from "../../kit/index.ts";

export const LENGTH_M = 195;
export const HALF_WIDTH_M = 6;
/** The flood comes when the first raft gets here, and crocodiles lie beyond. */
export const FLOOD_M = 122;
/** A chute of fast water lies this far past each hazard, on the line that clears it. */
export const CHUTE = { afterM: 1.5, halfM: 1.7 } as const;
export const HALF_SPAN_M = { log: 2.9, rock: 1.2, croc: 2.5, narrows: 1.4 } as const;

export interface Hazard {
  /** Narrows are a rock by each bank. */
  kind: keyof typeof HALF_SPAN_M;
  downM: number;
  xM: number;
  /** Where its chute is. */
  clearM: number;
}

export function planRiver(random: Random): Hazard[] {
  const river: Hazard[] = [];
  let open = chance(random, 0.5) ? 1 : -1;
  // A shout must be heard, and a body must step aside, so hazards are over 3 s apart.
  for (let downM = 17; downM < LENGTH_M - 8; downM += between(random, 13.5, 15.5)) {
    const isLesson = river.length < 2;
    const aside = { downM, xM: -3.1 * open, clearM: 3 * open };
    if (downM > FLOOD_M + 4) river.push({ ...aside, kind: "croc", xM: -2.4 * open });
    else if (isLesson || chance(random, 0.3)) river.push({ ...aside, kind: "log" });
    else if (river.at(-1)?.kind === "narrows" || chance(random, 0.5)) river.push({ ...aside, kind: "rock", xM: -open });
    else river.push({ kind: "narrows", downM, xM: 4.7, clearM: 0 });
    if (isLesson || chance(random, 0.8)) open = -open;
  }
  return river;
}

/** The middle of each of its parts. A crocodile swims over as a raft nears, so both crews meet it in the same place. */
export function spotsOf({ kind, xM, downM }: Hazard, raftDownM: number): number[] {
  if (kind === "narrows") return [-xM, xM];
  return [kind === "croc" ? xM * (1 - clamp((downM - raftDownM - 4) / 7, 0, 1.4)) : xM];
}
