import type shapeWall from "@romp/shared/games/shape-wall/rules";
import { armsMove, type HeroMove, type NowOf, type Stage } from "../../kit/index.ts";
import { heroSize, POOL, spotOf } from "./layout.ts";
import { lifeRing } from "./studio.ts";
import { drawMark } from "./wall.ts";

type Now = NowOf<typeof shapeWall>;
type Player = Now["players"][number];

export const FALL_MS = 320;
const SWIM_UNTIL_MS = 1000;
const BACK_MS = 1320;

/** The kit's hero stands up again after a moment, but here a squat is held until the wall has gone. */
function squatting(move: HeroMove): HeroMove {
  const isPosing = move.startsWith("arms") || move.startsWith("squat");
  return isPosing ? (move.replace("arms", "squat") as HeroMove) : armsMove({ left: "down", right: "down" }, true);
}

/** Off the edge, a moment in a life ring, and a leap back. */
function drawDunking(stage: Stage, { seats }: Now, player: Player, ageMs: number): void {
  const { x, y } = spotOf(player.seat, seats);
  const size = heroSize(seats);
  const swimY = Math.min(POOL.swimY, POOL.top + 0.45 * size);
  const look = { x, shadow: false, badge: player.points };
  if (ageMs >= FALL_MS && ageMs < SWIM_UNTIL_MS) {
    const bob = 4 * Math.sin(ageMs / 110);
    stage.hero(player, {
      ...look,
      y,
      lift: y - swimY - bob,
      move: "stumble",
      phase: ageMs / SWIM_UNTIL_MS,
      tag: "above",
    });
    stage.put(lifeRing, { x, y: swimY + bob, scale: size / 256 });
    return;
  }
  const isFalling = ageMs < FALL_MS;
  const wet = isFalling ? ageMs / FALL_MS : (BACK_MS - ageMs) / (BACK_MS - SWIM_UNTIL_MS);
  const lift = 260 * wet * (1 - wet) - (swimY - y) * wet;
  const angle = isFalling ? 0.5 * Math.sin(Math.PI * wet) * (player.seat % 2 ? 1 : -1) : 0;
  stage.hero(player, { ...look, y, lift, angle, move: isFalling ? "stumble" : "jump", phase: isFalling ? 0 : 1 - wet });
}

export function drawContestant(stage: Stage, now: Now, player: Player, showsFit: boolean): void {
  const wetMs = now.since("splashed", player);
  if (wetMs < BACK_MS) {
    drawDunking(stage, now, player, wetMs);
    return;
  }
  const { x, y } = spotOf(player.seat, now.seats);
  const size = heroSize(now.seats);
  const dryMs = now.since("through", player);
  const held = player.squats && now.overForMs === null && { move: squatting(player.doing.move) };
  const act = dryMs > FALL_MS && dryMs < SWIM_UNTIL_MS ? ({ move: "cheer" } as const) : held;
  stage.hero(player, { x, y, badge: player.points, ...act });
  if (!showsFit) return;
  const scale = Math.min(1, size / 170);
  // Marks float on the pool below the name, or in a crowd on the chest.
  const [apart, markY] = [30 * scale, now.seats > 10 ? y - size / 4 : POOL.top + 28];
  const swell = 1 + Math.max(0, 0.7 - now.since("starred", player) / 400);
  if (player.fits) drawMark(stage, "tick", { x: x - (player.hasStar ? apart : 0), y: markY, scale });
  if (player.hasStar) drawMark(stage, "star", { x: x + (player.fits ? apart : 0), y: markY, scale: scale * swell });
}
