/** Whatever moves in the orchard. */
import {
  FIELD,
  type Fruit,
  fruitAt,
  GALE,
  heroSize,
  WASP,
  type Wasp,
  waspX,
  windAt,
} from "@romp/shared/games/orchard/crop";
import type orchard from "@romp/shared/games/orchard/rules";
import { moveSign, type NowOf, type Point, type Stage } from "../../kit/index.ts";
import * as art from "./art.ts";
import { AUTUMN, scatter } from "./scenery.ts";

type Now = NowOf<typeof orchard>;
type Picker = Now["players"][number];

const HEAVE_MS = 320;

/** Seats stand in rows a little apart, so that the name tags of a huddle can still be read. */
export function footOf(player: Picker, { players, seats, overForMs }: Now): Point {
  const rows = Math.min(4, seats);
  const foot = { x: player.x, y: FIELD.groundY + 28 * ((player.seat % rows) - (rows - 1) / 2) };
  if (overForMs === null) return foot;
  // At the end they line up, with the winner in the middle and the rest outwards by place.
  const rank = [...players].sort((one, other) => one.place - other.place).indexOf(player);
  const out = rank === 0 ? 0 : 30 + Math.ceil(rank / 2) * 0.92 * heroSize(seats);
  const spot = { x: 640 + (rank % 2 ? -out : out), y: FIELD.groundY + (player.leads ? 20 : -10) };
  const step = Math.min(1, overForMs / 500);
  return { x: foot.x + step * (spot.x - foot.x), y: foot.y + step * (spot.y - foot.y) };
}

function actOf(player: Picker, { since, overForMs }: Now): Pick<Parameters<Stage["hero"]>[1], "move" | "phase"> {
  if (overForMs !== null) return {};
  if (player.state === "stung" || player.state === "shoved") return { move: "stumble" };
  if (since("heaved", player) < HEAVE_MS || player.state === "asleep") return { move: "duck", phase: 0.5 };
  if (player.lift > 1) return { move: "jump", phase: 0.5 };
  return { move: player.state === "walking" ? "run" : "idle" };
}

export function drawPicker(stage: Stage, player: Picker, now: Now): void {
  const { x, y } = footOf(player, now);
  const growth = player.leads ? 1 + 0.45 * Math.min(1, (now.overForMs ?? 0) / 500) : 1;
  const size = growth * heroSize(now.seats);
  const isOver = now.overForMs !== null;
  const lift = player.lift * Math.max(0, 1 - (now.overForMs ?? 0) / 250);
  const angle = isOver ? 0 : player.speed / 3200;
  const act = actOf(player, now);
  const heavedMs = now.since("heaved", player);
  if (heavedMs < HEAVE_MS)
    stage.put(art.shockwave, { x, y: y - lift - 0.3 * size, scale: 0.7 + (0.5 * heavedMs) / HEAVE_MS });
  // In play a tag keeps its points inside it, or in a huddle they would seem a neighbour's.
  const tagWidth = isOver && !player.leads ? 0.9 * heroSize(now.seats) : 220;
  stage.hero(player, {
    x,
    y,
    size,
    lift,
    angle,
    ...act,
    badge: player.points,
    tagWidth,
  });

  const height = (act.move === "duck" ? 0.7 : 0.86) * size;
  const rim = { x: x + height * Math.sin(angle), y: y - lift - height * Math.cos(angle) };
  const squash = Math.max(0, 1 - now.since("caught", player) / 200);
  const variant = Math.min(art.FULLEST, Math.ceil(player.points / 4));
  stage.put(art.basket, {
    ...rim,
    angle: 1.4 * angle,
    scale: (size / 175) * (1 + 0.15 * squash),
    stretch: 1 - 0.25 * squash,
    variant,
  });
  if (isOver) return;
  if (player.state === "stung")
    stage.put(art.stars, { x, y: rim.y + 0.16 * size, angle: stage.isCalm ? 0 : 0.2 * Math.sin(now.timeMs / 110) });
  if (player.state === "asleep") stage.put(art.snore, { x: x + 0.42 * size, y: y - 0.55 * size });
}

const isPrize = ({ kind }: Fruit): boolean => kind === "golden" || kind === "giant";

export function drawMark(stage: Stage, fruit: Fruit, timeMs: number): void {
  // Under where it will pass the baskets, which in the wind is short of where it would land.
  const at = { x: fruitAt(fruit, fruit.landsMs - 250).x, y: FIELD.groundY };
  if (isPrize(fruit)) stage.put(art.mark, { ...at, scale: fruit.kind === "giant" ? 2 : 1.2, variant: "target" });
  else if (timeMs > fruit.dropsMs) stage.put(art.mark, { ...at, variant: "shadow" });
}

export function drawFruit(stage: Stage, fruit: Fruit, timeMs: number): void {
  const { kind, showsMs, dropsMs } = fruit;
  const at = fruitAt(fruit, timeMs);
  const ripeness = dropsMs > showsMs ? Math.min(1, (timeMs - showsMs) / (dropsMs - showsMs)) : 1;
  const scale = 0.3 + 0.7 * Math.min(1, (kind === "giant" ? 1.3 : 3) * ripeness);
  const swing =
    timeMs < dropsMs
      ? 0.35 * ripeness * Math.sin(timeMs / 70)
      : ((fruit.landX - fruit.x + 30) * (timeMs - dropsMs)) / 70_000;
  if (isPrize(fruit))
    stage.put(art.rays, {
      ...at,
      scale: scale * (kind === "giant" ? 1.9 : 1),
      angle: stage.isCalm ? 0 : timeMs / 1500,
    });
  stage.put(art.fruit[kind], { ...at, scale, angle: stage.isCalm ? 0 : swing });
}

export function drawWasp(stage: Stage, wasp: Wasp, timeMs: number): void {
  const toCome = Math.max(0, (wasp.fliesMs - timeMs) / WASP.hoverMs);
  const x = waspX(wasp, timeMs) - wasp.heading * 120 * toCome ** 4;
  const y = FIELD.groundY - 28 + (stage.isCalm ? 0 : 5 * Math.sin(timeMs / 80));
  const variant = !stage.isCalm && timeMs % 140 < 70 ? "up" : "down";
  stage.put(art.wasp, { x, y, flip: wasp.heading < 0, variant });
  if (timeMs < wasp.fliesMs + 1200)
    stage.put(moveSign, { x: x + 12 * wasp.heading, y: y - 104, scale: 0.85, variant: "jump" });
}

/** Leaves drift down all game. In the gale they stream sideways, away from a cloud that blows them. */
export function drawWeather(stage: Stage, timeMs: number): void {
  const wind = windAt(timeMs);
  if (wind !== 0) {
    const arrived = Math.min(1, (timeMs - (wind > 0 ? GALE.fromMs : GALE.turnsMs)) / 400);
    const puff = stage.isCalm ? 1 : 1 + 0.04 * Math.sin(timeMs / 140);
    stage.put(art.windCloud, { x: 640 - wind * (820 - 290 * arrived), y: 335, flip: wind < 0, scale: puff });
  }
  if (stage.isCalm) return;
  const { left, width } = stage.view;
  const leaves = (wind ? 18 : 7) * Math.min(1, stage.quality.scenery);
  for (let index = 0; index < leaves; index++) {
    const fall = (scatter(index + 30) + timeMs / (6000 + 300 * index)) % 1;
    const blown = (((scatter(index + 3) + (wind * timeMs) / (1500 + 60 * index)) % 1) + 1) % 1;
    const at = { x: left + width * blown + 30 * Math.sin(timeMs / 500 + index), y: 250 + 330 * fall };
    if (wind && index % 3 === 0) stage.put(art.gust, { ...at, flip: wind < 0 });
    else
      stage.put(art.leaf, { ...at, angle: timeMs / 400 + index, scale: 0.8, variant: AUTUMN[index % 3] ?? AUTUMN[0] });
  }
}
