/** Whatever moves on the floe and about it. */
import {
  type Fish,
  LEAP_MS,
  lengthOf,
  radiusAt,
  resized,
  ringRadius,
  TWIST_MS,
} from "@romp/shared/games/ice-floe/floe";
import type iceFloe from "@romp/shared/games/ice-floe/rules";
import { armsMove, type NowOf, type Stage } from "../../kit/index.ts";
import * as art from "./art.ts";
import { onScreen, zoomAt } from "./scenery.ts";

export type Now = NowOf<typeof iceFloe>;
type Skater = Now["players"][number];

/** The same all game, while the view closes in on the rings, so that a scrum hides fewer faces. */
export const heroSize = (seats: number): number => 2.85 * ringRadius(seats);
/** From 0 up to 1 and back, as `progress` goes from 0 to 1. */
const arc = (progress: number): number => 4 * progress * (1 - progress);

function actOf(player: Skater, { since, overForMs }: Now): Pick<Parameters<Stage["hero"]>[1], "move"> {
  if (overForMs !== null) return {};
  if (player.state === "swimming") return { move: armsMove({ left: "up", right: "up" }, false) };
  if (player.state === "flying") return { move: "cheer" };
  if (player.isBarging) return { move: "run" };
  if (player.isDazed) return { move: "stumble" };
  return since("dunked", player) < 900 ? { move: "cheer" } : {};
}

/** Behind everyone, or its spout would hide them. */
export function drawWhale(stage: Stage, player: Skater, timeMs: number): void {
  if (player.state !== "flying" || player.progress >= 0.7) return;
  const { x, y } = onScreen(resized(player, radiusAt(timeMs) + 60), timeMs);
  stage.put(art.spout, { x, y: y - 10, scale: 0.7, stretch: 0.1 + arc(player.progress / 0.7) });
  stage.put(art.whale, { x, y: y + 16, scale: 0.7, flip: player.x < 0 });
}

export function drawSkater(stage: Stage, player: Skater, now: Now): void {
  const { state, progress, color } = player;
  const { x, y: groundY } = onScreen(player, now.timeMs);
  const isOver = now.overForMs !== null;
  const growth = player.leads ? 1 + 0.7 * Math.min(1, (now.overForMs ?? 0) / 500) : 1;
  const scale = (growth * (isOver ? 1.1 : zoomAt(now.timeMs)) * ringRadius(now.seats)) / art.RING_ART;
  const size = growth * heroSize(now.seats);
  const isSwimming = state === "swimming";
  const hop = player.isBarging && !isOver ? 16 * arc(Math.min(1, now.since("barged", player) / 450)) : 0;
  const lift = state === "flying" ? 110 * arc(progress) : isSwimming ? -8 - 4 * Math.sin(12 * progress) : hop;
  const y = groundY - lift;
  const knockedMs = now.since("knocked", player);
  const wobble = knockedMs < 500 && !stage.isCalm ? Math.sin(knockedMs / 45) * (1 - knockedMs / 500) : 0;
  const ring = { x, y: y + 12 * scale, scale, angle: 0.2 * wobble, variant: color };

  if (state === "flying") stage.put(art.spot, { x, y: groundY, scale: 1.4 * scale });
  if (player.isBarging && !isOver) stage.put(art.whack, { x, y: y - 20 * scale, scale: 1.5 * scale });
  if (isSwimming) stage.put(art.ripple, { x, y: ring.y, scale: scale * (1.15 + 0.1 * Math.sin(12 * progress)) });
  stage.put(art.ringBack, ring);
  const seat = { x, y: y + (isSwimming ? 18 : 6) * scale, lift: 0, angle: 0.3 * wobble, shadow: false };
  // The tag is small and lies on the ring, since one below it would cover a neighbour's face.
  const label = isOver ? { tagWidth: player.leads ? 220 : 124 } : { tag: { x, y: y + 20 * scale }, tagWidth: 112 };
  stage.hero(player, { ...seat, ...actOf(player, now), size, ...label });
  stage.put(art.ringFront, ring);
  if (isOver) return;
  if (state === "safe") stage.put(art.bubble, { x, y: y - 0.25 * size, scale: size / 140 });
  if (player.isCharged && !isSwimming) stage.put(art.bolt, { x: x + 46 * scale, y: y - 14 * scale, scale });
}

/** When it is over the winners leap to the middle, wherever they were, and the rest make room. */
export function atTheEnd(player: Skater, { players, overForMs }: Now): Skater {
  if (overForMs === null) return player;
  const peers = players.filter(({ leads }) => leads === player.leads);
  const along = peers.indexOf(player) - (peers.length - 1) / 2;
  const spot = player.leads ? { x: (560 / Math.max(3, peers.length)) * along, y: 210 } : { x: 92 * along, y: -150 };
  const progress = Math.min(1, overForMs / 500);
  const [x, y] = [player.x + (spot.x - player.x) * progress, player.y + (spot.y - player.y) * progress];
  return { ...player, x, y, state: "sliding" };
}

export function drawFish(stage: Stage, fish: Fish, timeMs: number): void {
  const toGo = Math.max(0, (fish.landsMs - timeMs) / LEAP_MS);
  const from = lengthOf(fish) + (radiusAt(timeMs) + 70 - lengthOf(fish)) * toGo;
  const { x, y } = onScreen(resized(fish, from), timeMs);
  const flop = stage.isCalm ? 0 : Math.sin((timeMs - fish.landsMs) / 130);
  const isGolden = timeMs >= TWIST_MS;
  stage.put(art.spot, onScreen(fish, timeMs));
  stage.put(art.fish, {
    x,
    y: y - 14 - 80 * arc(Math.min(1, toGo)) - 8 * Math.abs(flop),
    angle: toGo > 0 ? 6.28 * toGo : 0.25 * flop,
    flip: fish.x < 0,
    variant: isGolden ? "golden" : "plain",
  });
}
