import type shapeWall from "@romp/shared/games/shape-wall/rules";
import { armsMove, type HeroMove, isCrowd, type NowOf, type Stage } from "../../kit/index.ts";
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
  const { x, y, tagWidth } = spotOf(player.seat, seats);
  const size = heroSize(seats);
  // A crowd drops through the floor where it stands.
  const swimY = isCrowd(seats) ? y + 0.14 * size : Math.min(POOL.swimY, POOL.top + 0.45 * size);
  const look = { x, tagWidth, shadow: false, badge: player.points };
  if (ageMs >= FALL_MS && ageMs < SWIM_UNTIL_MS) {
    const bob = stage.isCalm ? 0 : 0.02 * size * Math.sin(ageMs / 110);
    stage.hero(player, {
      ...look,
      y,
      lift: y - swimY - bob,
      move: "stumble",
      phase: ageMs / SWIM_UNTIL_MS,
      tag: isCrowd(seats) ? "below" : "above",
    });
    stage.put(lifeRing, { x, y: swimY + bob, scale: size / 256 });
    return;
  }
  const isFalling = ageMs < FALL_MS;
  const wet = isFalling ? ageMs / FALL_MS : (BACK_MS - ageMs) / (BACK_MS - SWIM_UNTIL_MS);
  const lift = 1.2 * size * wet * (1 - wet) - (swimY - y) * wet;
  const angle = isFalling ? 0.5 * Math.sin(Math.PI * wet) * (player.seat % 2 ? 1 : -1) : 0;
  stage.hero(player, { ...look, y, lift, angle, move: isFalling ? "stumble" : "jump", phase: isFalling ? 0 : 1 - wet });
}

export function drawContestant(stage: Stage, now: Now, player: Player, showsFit: boolean): void {
  const wetMs = now.since("splashed", player);
  if (wetMs < BACK_MS) {
    drawDunking(stage, now, player, wetMs);
    return;
  }
  const { x, y, tagWidth } = spotOf(player.seat, now.seats);
  const size = heroSize(now.seats);
  const dryMs = now.since("through", player);
  const held = player.squats && now.overForMs === null && { move: squatting(player.doing.move) };
  const act = dryMs > FALL_MS && dryMs < SWIM_UNTIL_MS ? ({ move: "cheer" } as const) : held;
  stage.hero(player, { x, y, tagWidth, badge: player.points, ...act });
  if (!showsFit) return;
  const scale = Math.min(0.9, 0.25 + size / 330);
  const swell = 1 + Math.max(0, 0.7 - now.since("starred", player) / 400);
  // Both are worn, so that it is plain whose they are.
  const at = { x: x + 0.2 * size, y: y - 0.15 * size };
  if (player.hasStar) drawMark(stage, "star", { ...at, scale: 1.15 * scale * swell });
  if (player.fits) drawMark(stage, "tick", { ...at, scale: (player.hasStar ? 0.6 : 0.9) * scale });
}
