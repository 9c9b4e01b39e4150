/** Whatever moves on the floe and about it. */
import {
  type Charge,
  type Fish,
  LEAP_MS,
  lengthOf,
  polar,
  radiusAt,
  resized,
  ringRadius,
  TWIST_MS,
  WALRUS,
  walrusAt,
} from "@romp/shared/games/ice-floe/floe";
import type iceFloe from "@romp/shared/games/ice-floe/rules";
import { armsMove, type NowOf, PALETTE, type Stage } from "../../kit/index.ts";
import * as art from "./art.ts";
import { onScreen, SLANT } from "./scenery.ts";

type Now = NowOf<typeof iceFloe>;
type Skater = Now["players"][number];

/** Tags would hide the faces in a scrum, so after this the points go on the rings. */
const NAMED_MS = 2500;

export const heroSize = (seats: number): number => 2.9 * ringRadius(seats);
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

export function drawSkater(stage: Stage, player: Skater, now: Now): void {
  const { state, progress, color } = player;
  const { x, y: groundY } = onScreen(player);
  const isOver = now.overForMs !== null;
  const growth = player.leads ? 1 + 0.45 * Math.min(1, (now.overForMs ?? 0) / 500) : 1;
  const [scale, size] = [(growth * ringRadius(now.seats)) / art.RING_ART, growth * heroSize(now.seats)];
  const isSwimming = state === "swimming";
  const hop = player.isBarging && !isOver ? 16 * arc(Math.min(1, now.since("barged", player) / 450)) : 0;
  const lift = state === "flying" ? 150 * arc(progress) : isSwimming ? -14 - 4 * Math.sin(12 * progress) : hop;
  const y = groundY - lift;
  const knockedMs = now.since("knocked", player);
  const wobble = knockedMs < 500 && !stage.isCalm ? Math.sin(knockedMs / 45) * (1 - knockedMs / 500) : 0;
  const ring = { x, y, scale, angle: 0.2 * wobble, variant: color };

  if (state === "flying") stage.put(art.spot, { x, y: groundY, scale: 1.4 * scale });
  if (state === "flying" && progress < 0.7) {
    const sea = onScreen(resized(player, radiusAt(now.timeMs) + 95));
    stage.put(art.spout, { x: sea.x, y: sea.y - 20, stretch: 0.1 + arc(progress / 0.7) });
    stage.put(art.whale, { x: sea.x, y: sea.y + 16, flip: player.x < 0 });
  }
  if (player.isBarging && !isOver) stage.put(art.whack, { x, y: y - 30 * scale, scale: 1.7 * scale });
  if (isSwimming) stage.put(art.ripple, { x, y, scale: scale * (1.15 + 0.1 * Math.sin(12 * progress)) });
  stage.put(art.ringBack, ring);
  const seat = { x, y: y - (isSwimming ? -8 : 6) * scale, lift: 0, angle: 0.3 * wobble, shadow: false };
  const alpha = state === "safe" && !isOver ? 0.6 : 1;
  const isNamed = isOver ? player.leads : now.timeMs < NAMED_MS;
  const badge = isOver ? player.points : undefined;
  stage.hero(player, { ...seat, ...actOf(player, now), size, alpha, badge, tag: isNamed ? "below" : "none" });
  stage.put(art.ringFront, ring);
  if (player.isCharged && !isSwimming && !isOver) stage.put(art.bolt, { x: x + 48 * scale, y: y - 24 * scale, scale });
  if (isNamed) return;
  stage.put(art.plate, { x, y: y + 8 * scale, variant: player.points });
  if (player.leads) stage.put(art.crown, { x, y: y - 0.94 * size, scale, angle: 0.3 * wobble });
}

/** When it is over the winners leap to the middle, wherever they were, and the rest make room. */
export function atTheEnd(player: Skater, { players, overForMs, timeMs }: Now): Skater {
  if (overForMs === null) return player;
  const peers = players.filter(({ leads }) => leads === player.leads);
  const along = peers.indexOf(player) - (peers.length - 1) / 2;
  const spot = player.leads ? { x: 170 * along, y: 190 } : polar(0.36 * along - Math.PI / 2, radiusAt(timeMs) - 60);
  const progress = Math.min(1, overForMs / 500);
  const [x, y] = [player.x + (spot.x - player.x) * progress, player.y + (spot.y - player.y) * progress];
  return { ...player, x, y, state: "sliding" };
}

export function drawFish(stage: Stage, fish: Fish, timeMs: number): void {
  const toGo = Math.max(0, (fish.landsMs - timeMs) / LEAP_MS);
  const from = lengthOf(fish) + (radiusAt(timeMs) + 70 - lengthOf(fish)) * toGo;
  const { x, y } = onScreen(resized(fish, from));
  const flop = stage.isCalm ? 0 : Math.sin((timeMs - fish.landsMs) / 130);
  const isGolden = timeMs >= TWIST_MS;
  stage.put(art.spot, onScreen(fish));
  stage.put(art.fish, {
    x,
    y: y - 14 - 130 * arc(Math.min(1, toGo)) - 8 * Math.abs(flop),
    angle: toGo > 0 ? 6.28 * toGo : 0.25 * flop,
    flip: fish.x < 0,
    variant: isGolden ? "golden" : "plain",
  });
}

/** The strip that the walrus is about to sweep. */
export function drawPath(stage: Stage, charge: Charge, timeMs: number): void {
  const { middle, heading } = charge;
  const from = Math.max(-360, (WALRUS.speed * (timeMs - charge.startsMs)) / 1000 - WALRUS.runUp);
  if (from > 360) return;
  const at = (along: number, aside: number) =>
    onScreen({
      x: middle.x + heading.x * along - heading.y * aside,
      y: middle.y + heading.y * along + heading.x * aside,
    });
  const half = WALRUS.radius;
  stage.shape([at(from, -half), at(360, -half), at(360, half), at(from, half)], { color: PALETTE.coral, alpha: 0.3 });
  const angle = Math.atan2(SLANT * heading.y, heading.x);
  const march = stage.isCalm ? 0 : (timeMs / 8) % 100;
  for (let along = march - 300; along < 310; along += 100)
    if (along > from) stage.put(art.chevron, { ...at(along, 0), angle, stretch: 0.7 });
}

export function drawWalrus(stage: Stage, charge: Charge, timeMs: number): void {
  const ms = timeMs - charge.startsMs;
  const surfaced = Math.min(1, (ms + WALRUS.glareMs) / 300, (1700 - ms) / 300);
  if (surfaced <= 0) return;
  const place = walrusAt(charge, timeMs);
  const { x, y } = onScreen(place);
  const isInSea = lengthOf(place) > radiusAt(timeMs) + 30;
  const heave = ms < 0 && !stage.isCalm ? 0.05 * Math.sin(ms / 90) : 0;
  if (isInSea) stage.put(art.ripple, { x, y: y + 6, scale: 2.2, stretch: 0.8 });
  const angle = ms < 0 ? 0 : Math.atan((SLANT * charge.heading.y) / charge.heading.x);
  stage.put(art.walrus, { x, y, angle, flip: charge.heading.x < 0, stretch: surfaced + heave });
}
