/** Who is ahead, shown apart from the field. */
import { PALETTE } from "../../ui/palette.ts";
import { oval } from "../pen.ts";
import type { Now } from "./face.ts";
import { lineUp } from "./line-up.ts";
import { picture, type Stage } from "./stage.ts";
import { crown, crowned } from "./tags.ts";

const CORNER = { x: 530, y: 62, gap: 40 };
const ENTRANCE_MS = 300;

/** In a crowd a crown is easily missed, so its wearers are shown again beside the clock. */
export function drawLeaders(stage: Stage, { players }: Now): void {
  const leaders = crowned(players);
  for (const [index, leader] of leaders.entries()) {
    const tag = leaders.length === 1 ? "left" : "none";
    const x = CORNER.x - index * CORNER.gap;
    stage.hero(leader, { x, y: CORNER.y, size: 78, move: "idle", shadow: false, tag, tagWidth: 230 });
    if (tag === "none") stage.put(crown, { x, y: CORNER.y - 54, scale: 0.5 });
  }
}

const sunburst = picture(190, (pen) => {
  for (let ray = 0; ray < 14; ray++)
    pen.at(0, 0, (ray * Math.PI) / 7, () => pen.trim("M-34-140L0-184 34-140Z", PALETTE.sun, 5));
  pen.trim(oval(0, 0, 148), PALETTE.cream, 5);
});

/** Once the game is over, its winners come forward, large and named. `y` is where they stand. */
export function drawWinners(stage: Stage, { players, overForMs }: Pick<Now, "players" | "overForMs">, y = 400): void {
  if (overForMs === null) return;
  const winners = players.filter(({ leads }) => leads);
  const grown = stage.isCalm ? 1 : 1 - 0.5 * Math.max(0, 1 - overForMs / ENTRANCE_MS) ** 2;
  const spots = winners.map((winner, index) => ({ winner, ...lineUp(index, winners.length, { y, height: 220 }) }));
  for (const { x, y, size } of spots) stage.put(sunburst, { x, y: y - 0.42 * size, scale: (grown * size) / 280 });
  for (const { winner, ...spot } of spots)
    stage.hero(winner, { ...spot, size: grown * spot.size, move: "cheer", shadow: false });
}
