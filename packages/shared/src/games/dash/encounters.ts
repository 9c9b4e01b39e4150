/** What happens when a runner reaches something on the course. */
import type { Tick } from "../../kit/index.ts";
import { groundAt, LANES, type Obstacle, WALKWAY_M } from "./course.ts";
import { startStunt, trip } from "./motion.ts";
import type { Race, Runner } from "./runner.ts";
import { type DashEvent, STUMBLE_MS } from "./view.ts";

/**
 * A move this late still clears an obstacle. It covers a slow TV (200 ms), the display's interpolation
 * and a tick. The cost is that a stumble shows this long after the hit.
 */
const GRACE_MS = 300;
const FIND_FEET_MS = 1000;
const CUE_AHEAD_MS = 900;
const CUE_AT_LEAST_M = 2;
const ASSIST_AHEAD_MS = 300;

/** Where the runner was on their own screen as they made the move that is arriving now. */
const seenM = ({ distanceM, speedMps, delayMs }: Runner): number => distanceM - (speedMps * delayMs) / 1000;

/** The boost earned by clearing it, or null if the runner has not cleared it. */
function clearance(runner: Runner, obstacle: Obstacle): number | null {
  if (obstacle.kind === "wall") return obstacle.lanes.includes(runner.lane) ? null : runner.traits.dodgeBoostMs;
  const stunt = obstacle.kind === "hurdle" ? runner.jump : runner.duck;
  if (!stunt) return runner.flying ? 0 : null;
  stunt.used = true;
  if (runner.assists.includes("no_jump")) return 0;
  return obstacle.kind === "bar" ? runner.traits.duckBoostMs : runner.traits.jumpBoostMs;
}

/** Knees that cannot jump seldom squat either, so one assist covers both. */
function assist(runner: Runner, { kind }: Obstacle, timeMs: number): void {
  if (kind === "wall" || !runner.assists.includes("no_jump")) return;
  const move = kind === "hurdle" ? "jump" : "duck";
  if (!runner[move]) startStunt(runner, move, timeMs);
}

export function meetObstacle(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  const obstacle = race.course.obstacles[runner.nextObstacle];
  if (!obstacle) return;
  const aheadM = obstacle.atM - runner.distanceM;
  if (aheadM <= (runner.speedMps * ASSIST_AHEAD_MS) / 1000) assist(runner, obstacle, race.timeMs);
  if (seenM(runner) < obstacle.atM) return;

  runner.graceEndsAtMs ??= race.timeMs + GRACE_MS;
  const boostMs = clearance(runner, obstacle);
  if (boostMs === null && race.timeMs < runner.graceEndsAtMs) return;
  if (boostMs === null) {
    trip(runner, race.timeMs + STUMBLE_MS);
  } else {
    runner.boostMs += boostMs;
    runner.carriedUntilMs = race.timeMs + FIND_FEET_MS;
    runner.cleanMoves++;
  }
  const type = boostMs === null ? "stumble" : "clean";
  tick.emit(
    { type, playerId: runner.playerId, kind: obstacle.kind, obstacle: runner.nextObstacle },
    "displays and player",
  );
  runner.graceEndsAtMs = null;
  runner.nextObstacle++;
}

export function meetCoin(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  const coin = race.course.coins[runner.nextCoin];
  if (!coin || seenM(runner) < coin.atM) return;
  if (coin.lane === runner.lane) {
    runner.coins++;
    runner.boostMs += runner.traits.coinBoostMs;
    tick.emit({ type: "coin", playerId: runner.playerId, coin: runner.nextCoin }, "displays and player");
  }
  runner.nextCoin++;
}

function msToCover(runner: Runner, metres: number): number {
  return Math.round((1000 * metres) / Math.max(runner.speedMps, 1));
}

export function meetGround(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  const ground = groundAt(race.course, runner.distanceM);
  if (ground === runner.ground) return;
  runner.ground = ground;
  const { playerId } = runner;
  if (ground === "track") runner.boostMs += runner.traits.startBoostMs;
  if (ground === "landing") tick.emit({ type: "cue", playerId, kind: "landed", lanes: [], inMs: 0 }, "player");
  if (ground === "launch") {
    tick.emit({ type: "cue", playerId, kind: "gorge", lanes: LANES, inMs: msToCover(runner, WALKWAY_M) }, "player");
  }
}

export function cueObstacle(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  const obstacle = race.course.obstacles[runner.nextCue];
  if (!obstacle) return;
  const aheadM = obstacle.atM - runner.distanceM;
  if (aheadM > Math.max(CUE_AT_LEAST_M, (runner.speedMps * CUE_AHEAD_MS) / 1000)) return;
  const { kind, lanes } = obstacle;
  tick.emit({ type: "cue", playerId: runner.playerId, kind, lanes, inMs: msToCover(runner, aheadM) }, "player");
  runner.nextCue++;
}
