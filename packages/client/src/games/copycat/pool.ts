/** The players, each on a pillar that grows with their points and sinks when they slip. */
import type copycat from "@romp/shared/games/copycat/rules";
import { lengthOf } from "@romp/shared/games/copycat/rules";
import { isCrowd, lineUp, type NowOf, type Stage } from "../../kit/index.ts";
import { beads } from "./art.ts";
import { lilyHat, pillar, stone, waterline } from "./temple.ts";

type Now = NowOf<typeof copycat>;
type Player = Now["players"][number];

const POOL = { y: 660, width: 1250, height: 232 };
/** The size of hero that the pillars are painted for. */
const FULL_SIZE = 175;

export const heroSize = (seats: number): number => Math.min(150, lineUp(0, seats, POOL).size);

/** `waterY` is at the pillar's foot. */
export function spotOf({ seat, points }: Player, { seats, players }: Now) {
  const { x, y, tagWidth } = lineUp(seat, seats, POOL);
  const scale = heroSize(seats) / FULL_SIZE;
  if (isCrowd(seats)) return { x, y, waterY: y, scale, tagWidth };
  const best = Math.max(12, ...players.map((player) => player.points));
  return { x, y: y - 12 - scale * (50 + (36 * points) / best), waterY: y - 12, scale, tagWidth };
}

/** From 0 on their pillar to 1 in the water. At the end everyone is fished out. */
function depthOf(player: Player, { round, timeMs, since, overForMs }: Now): number {
  const slippedMs = since("slipped", player);
  if (player.slipped) return Math.min(1, slippedMs / 350) ** 2 * (1 - Math.min(1, (overForMs ?? 0) / 300));
  const wasSunk = round.stage === "watch" && slippedMs < 12_000 && since("turn") > slippedMs;
  return wasSunk ? Math.max(0, 1 - (timeMs - round.fromMs) / 400) : 0;
}

export function drawPlayer(stage: Stage, player: Player, now: Now): void {
  const { round, seats, timeMs, since, overForMs } = now;
  const { x, y, waterY, scale, tagWidth } = spotOf(player, now);
  const [length, sunk] = [lengthOf(round.index), depthOf(player, now)];
  const bob = stage.isCalm ? 0 : 4 * scale * Math.sin(timeMs / 260 + player.seat);
  const feetY = y + sunk * (waterY + 26 * scale + bob - y);
  const hop = Math.min(1, since("right", player) / 320);
  const act = sunk > 0 ? "stumble" : player.done === length ? "cheer" : hop < 1 ? "jump" : "idle";
  const pose = overForMs === null && ({ move: act, lift: 90 * scale * hop * (1 - hop) } as const);
  const hasPillar = !isCrowd(seats);
  if (hasPillar) stage.put(pillar, { x, y: feetY, scale });
  else if (sunk < 0.5) stage.put(stone, { x, y, scale });
  const tag = { x, y: waterY + (hasPillar ? 20 : 10) };
  stage.hero(player, { x, y: feetY, ...pose, badge: player.points, tag, tagWidth });
  if (hasPillar) stage.put(waterline, { x, y: waterY, scale: 0.82 * scale, stretch: 1.3 });
  if (sunk > 0.5) stage.put(lilyHat, { x: x + 8 * scale, y: feetY - 116 * scale, scale, angle: 0.2 });
  else if (hasPillar && round.stage !== "watch" && overForMs === null)
    stage.put(beads, {
      x,
      y: y + 18 * scale,
      scale: Math.min(1.3, tagWidth / 140),
      variant: 10 * length + player.done,
    });
}
