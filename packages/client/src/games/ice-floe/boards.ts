/** Who has how many points, and what earns them. Both stay clear of the scrum. */
import { POINTS, TWIST_MS } from "@romp/shared/games/ice-floe/floe";
import { words } from "@romp/shared/games/ice-floe/words";
import { armsMove, oval, PALETTE, picture, type Stage, slab } from "../../kit/index.ts";
import { fish, ripple, whack } from "./art.ts";
import type { Now } from "./figures.ts";

const { ink, cream, sun, night } = PALETTE;
const TILE = { y: 42, gap: 132, fromMiddle: 150 };
const PRICES = { x: 20, y: 572 };

const tile = picture({ left: -68, top: -32, width: 136, height: 64 }, (pen, color: string) => {
  pen.trim(slab(0, 0, 62, 26, 24), color, 4);
  pen.flat(slab(24, 0, 34, 21, 19), ink);
});

const star = picture(22, (pen) => pen.trim("M0-18L6-6 18-5 9 4 12 17 0 10-12 17-9 4-18-5-6-6Z", sun, 3));

const prices = picture({ left: -4, top: -4, width: 196, height: 124 }, (pen) => {
  pen.flat(slab(94, 56, 94, 56, 18), night);
  pen.line(slab(94, 56, 94, 56, 18), 3, "#8fd0ff");
  pen.at(56, 28, 0, () => fish.paint(pen, "plain"), 0.85);
  pen.at(72, 96, 0, () => ripple.paint(pen, undefined), 0.5);
  pen.at(32, 78, 0, () => whack.paint(pen, undefined), 0.5);
  pen.flat(oval(108, 78, 3, 5) + oval(102, 66, 2, 4), cream);
});

/** Each seat keeps its place, to either side of the clock. */
export function drawScores(stage: Stage, { players, seats, isTogether, since }: Now): void {
  if (isTogether) return;
  const half = Math.ceil(seats / 2);
  for (const player of players) {
    const out = TILE.fromMiddle + TILE.gap * (player.seat < half ? half - 1 - player.seat : player.seat - half);
    const [x, y] = [640 + (player.seat < half ? -out : out), TILE.y];
    const swell = Math.max(0, 1 - Math.min(since("fished", player), since("dunked", player)) / 300);
    stage.put(tile, { x, y, variant: player.color });
    stage.hero(player, { x: x - 35, y: y + 28, size: 80, move: "idle", phase: 0, shadow: false, tag: "none" });
    stage.text(player.points, { x: x + 24, y, size: 36, scale: 1 + 0.3 * swell, color: player.leads ? sun : cream });
    if (player.leads) stage.put(star, { x: x + 54, y: y - 21 });
  }
}

export function drawPrices(stage: Stage, timeMs: number): void {
  const { x, y } = PRICES;
  const stake = timeMs < TWIST_MS ? 1 : 2;
  stage.put(prices, PRICES);
  const move = armsMove({ left: "up", right: "up" }, false);
  stage.hero("tuck", { x: x + 68, y: y + 102, size: 66, angle: 0.45, move, phase: 0, shadow: false });
  stage.text(words.gain({ points: stake * POINTS.fish }), { x: x + 148, y: y + 28, size: 36, color: sun });
  stage.text(words.gain({ points: stake * POINTS.dunk }), { x: x + 148, y: y + 82, size: 36, color: sun });
}
