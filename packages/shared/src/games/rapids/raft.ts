/** How a raft moves. It goes towards the side that paddles harder, so a shout of "Left!" means just one thing. */
import { clamp } from "../../kit/index.ts";
import { CHUTE, HALF_SPAN_M, HALF_WIDTH_M, type Hazard, spotsOf } from "./river.ts";

/** Smaller than it is drawn, so that a near miss is a miss. */
const HULL = { halfWidthM: 1.4, halfLengthM: 2.2 };
const BANK_M = HALF_WIDTH_M - 1.9;
const CURRENT_MPS = 1.5;
const PADDLE_MPS = 3;
const CHUTE_MPS = 3.6;
const REBOUND_MPS = -2.5;
const SURGE_S = 0.7;
const STEER_MPS = 3.3;
export const STEER_S = 0.3;
/** The current works a stuck raft loose, so nobody is held for long. */
const LOOSEN_MPS = 2;
const SCRAPE_SHARE = 0.85;

export interface Raft {
  xM: number;
  downM: number;
  acrossMps: number;
  downMps: number;
  /** The `downM` of the hazard that it last struck. */
  struckM: number;
}

export interface Forces {
  /** How hard each side paddles, from 0 to 1. */
  left: number;
  right: number;
  floodMps: number;
}

export const launch = (): Raft => ({ xM: 0, downM: 0, acrossMps: 0, downMps: CURRENT_MPS, struckM: 0 });

/** Keeps the raft out of a hazard, and says whether it has just run into it. */
function fendOff(raft: Raft, hazard: Hazard, fromM: number, dtS: number): boolean {
  const frontM = hazard.downM - HULL.halfLengthM;
  if (raft.downM < frontM || raft.downM > hazard.downM + HULL.halfLengthM) return false;
  const reachM = HALF_SPAN_M[hazard.kind] + HULL.halfWidthM;
  const spotM = spotsOf(hazard, raft.downM).find((xM) => Math.abs(raft.xM - xM) < reachM);
  if (spotM === undefined) return false;
  const way = Math.sign(hazard.kind === "rock" ? raft.xM - spotM || 1 : hazard.clearM - spotM);
  if (fromM > frontM) {
    raft.xM = spotM + way * reachM;
    return false;
  }
  // Paddling into it must not pin the raft there.
  raft.acrossMps = way * Math.max(way * raft.acrossMps, LOOSEN_MPS);
  raft.xM += way * LOOSEN_MPS * dtS;
  raft.downM = frontM;
  if (raft.struckM === hazard.downM) return false;
  Object.assign(raft, { struckM: hazard.downM, downMps: REBOUND_MPS });
  return true;
}

export function drift(raft: Raft, river: readonly Hazard[], forces: Forces, dtS: number): "bump" | "chute" | null {
  const { left, right, floodMps } = forces;
  const fromM = raft.downM;
  const share = Math.abs(raft.xM) >= BANK_M ? SCRAPE_SHARE : 1;
  const wantedMps = share * (CURRENT_MPS + floodMps + (PADDLE_MPS * (left + right)) / 2);
  raft.downMps += ((wantedMps - raft.downMps) * dtS) / SURGE_S;
  // A root, so that a child, or one of four, still turns the raft.
  const turn = Math.sign(right - left) * Math.sqrt(Math.abs(right - left));
  raft.acrossMps += ((STEER_MPS * turn - raft.acrossMps) * dtS) / STEER_S;
  raft.xM = clamp(raft.xM + raft.acrossMps * dtS, -BANK_M, BANK_M);
  raft.downM += raft.downMps * dtS;

  const hazard = river.find(({ downM }) => downM + HULL.halfLengthM > fromM);
  if (!hazard) return null;
  if (fendOff(raft, hazard, fromM, dtS)) return "bump";
  const chuteM = hazard.downM + CHUTE.afterM;
  const isOnLine = raft.struckM !== hazard.downM && Math.abs(raft.xM - hazard.clearM) < CHUTE.halfM;
  if (!isOnLine || fromM >= chuteM || raft.downM < chuteM) return null;
  raft.downMps += CHUTE_MPS;
  return "chute";
}
