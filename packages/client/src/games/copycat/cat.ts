import type copycat from "@romp/shared/games/copycat/rules";
import { isBackwards, leadMs } from "@romp/shared/games/copycat/rules";
import { type NowOf, PALETTE, type Point, type Stage } from "../../kit/index.ts";
import { arrow, type Coat, catBody, catHead, catPaw, catTail, furOf, GONGS, gong, rays, tile } from "./art.ts";

type Now = NowOf<typeof copycat>;

const CAT = { x: 640, y: 412 };
const TILES_Y = 184;

function drawArm(stage: Stage, side: number, coat: Coat, paw: Point): void {
  const from = { x: CAT.x + 30 * side, y: CAT.y - 36 };
  // It sags at the elbow.
  const arm = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((along) => ({
    x: from.x + along * (paw.x - from.x),
    y: from.y + along * (paw.y - from.y) + 110 * along * (1 - along),
  }));
  stage.line(arm, { width: 35, color: PALETTE.ink });
  stage.line(arm, { width: 26, color: furOf(coat) });
  stage.put(catPaw, paw);
}

/** The sequence, above the cat. An arrow stands at the end to start from. */
function drawTiles(stage: Stage, { view: { tiles, struck }, round }: Now): void {
  const xOf = (place: number): number => CAT.x + 48 * (place - (tiles.length - 1) / 2);
  for (const [place, shown] of tiles.entries())
    stage.put(tile, { x: xOf(place), y: TILES_Y, variant: shown ?? -1, scale: place === struck ? 1.25 : 1 });
  if (round.stage === "watch") return;
  const flip = isBackwards(round.index);
  stage.put(arrow, { x: xOf(flip ? tiles.length : -1), y: TILES_Y, flip });
}

/** The cat, which points at each gong just as a player in front of a camera does. */
export function drawCat(stage: Stage, now: Now): void {
  const { view, round, timeMs, players, since } = now;
  const struck = view.struck === null ? null : (view.tiles[view.struck] ?? null);
  const target = struck === null ? undefined : GONGS[struck]?.at;
  const ring = Math.max(0, 1 - since("struck") / 350);
  for (const [index, { at }] of GONGS.entries()) {
    const isStruck = index === struck;
    if (isStruck) stage.put(rays, { ...at, scale: 0.9 + 0.1 * ring });
    const isAside = round.stage === "watch" && !isStruck;
    stage.put(gong, { ...at, variant: index, scale: isStruck ? 1.15 + 0.1 * ring : isAside ? 0.88 : 1 });
  }

  const coat = isBackwards(round.index) ? "shadow" : "gold";
  const isTurning = coat === "shadow" && round.stage === "watch" && timeMs - round.fromMs < leadMs(round.index) - 700;
  const sway = stage.isCalm ? 0 : Math.sin(timeMs / 420);
  const lean = target ? Math.sign(target.x - CAT.x) : 0;
  stage.put(catTail, { x: CAT.x + 62, y: CAT.y + 56, variant: coat, angle: 0.15 * sway });
  for (const side of [-1, 1])
    if (target && side === lean) drawArm(stage, side, coat, { x: target.x - 72 * side, y: (4 * target.y + 372) / 5 });
  stage.put(catBody, { ...CAT, variant: coat });
  for (const side of [-1, 1]) if (side !== lean) stage.put(catPaw, { x: CAT.x + 44 * side, y: CAT.y + 4, scale: 0.8 });
  const isGlad = since("slipped") < 900 || (round.stage === "tell" && players.some(({ slipped }) => !slipped));
  const mood = round.stage === "watch" ? "sly" : isGlad ? "glad" : "wide";
  // Its head goes right round, backwards, as the moon goes out.
  const spin = isTurning && !stage.isCalm ? -2 * Math.PI * Math.min(1, (timeMs - round.fromMs) / 1800) : 0;
  const angle = spin + 0.16 * lean + 0.03 * sway;
  stage.put(catHead, { x: CAT.x + 10 * lean, y: CAT.y - 112, variant: `${coat} ${mood}`, angle });
  drawTiles(stage, now);
}
