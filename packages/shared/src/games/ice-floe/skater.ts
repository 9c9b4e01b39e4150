/** A player: on the ice, or on their way back to it. */
import type { Seated } from "../../kit/index.ts";
import { lengthOf, radiusAt, resized, type Vector } from "./floe.ts";

export const RECHARGE_MS = 1500;
/** After a fall come these in turn: a swim, a ride on a spout, and a moment in which nobody can touch them. */
const AWAY_MS = { swimming: 1500, flying: 900, safe: 1200 } as const;
const LANDS_MS = AWAY_MS.swimming + AWAY_MS.flying;

export const newSkater = (spot: Vector) => ({
  ...spot,
  velocity: { x: 0, y: 0 },
  points: 0,
  state: "sliding" as "sliding" | keyof typeof AWAY_MS,
  /** How far through a swim or a ride they are, from 0 to 1. */
  progress: 0,
  isBarging: false,
  isCharged: true,
  isDazed: false,
  dazedUntilMs: 0,
  bargedMs: -RECHARGE_MS,
  /** Until they first steer or barge, a player is only an obstacle, and earns nothing. */
  hasStirred: false,
  fall: null as (Vector & { atMs: number }) | null,
  knock: null as { byId: string; atMs: number; speed: number } | null,
});
export type Skater = ReturnType<typeof newSkater> & Seated<"aim" | "jump">;

export const isSolid = ({ state }: Skater): boolean => state === "sliding";
export const isOnIce = ({ state }: Skater): boolean => state === "sliding" || state === "safe";
export const rivalsOf = (me: Skater, players: readonly Skater[]): Skater[] =>
  players.filter((one) => one !== me && isSolid(one));

export function leadersOf(players: readonly Skater[]): Skater[] {
  const most = Math.max(...players.map(({ points }) => points));
  return players.filter(({ points }) => points === most);
}

export function comeBack(player: Skater, timeMs: number): void {
  if (!player.fall) return;
  const ms = timeMs - player.fall.atMs;
  player.state =
    ms < AWAY_MS.swimming ? "swimming" : ms < LANDS_MS ? "flying" : ms < LANDS_MS + AWAY_MS.safe ? "safe" : "sliding";
  if (isOnIce(player)) return;
  const isFlying = player.state === "flying";
  player.progress = isFlying ? (ms - AWAY_MS.swimming) / AWAY_MS.flying : ms / AWAY_MS.swimming;
  const [edge, drift, home] = [lengthOf(player.fall), 50, 0.4 * radiusAt(timeMs)];
  const out = isFlying ? edge + drift + (home - edge - drift) * player.progress : edge + drift * Math.min(1, ms / 300);
  Object.assign(player, resized(player.fall, out));
}
