import type rapids from "@romp/shared/games/rapids/rules";
import type { NowOf, Point, Stage } from "../../kit/index.ts";
import { arrow, crown, paddle, raft, splash } from "./art.ts";
import { wave } from "./scenery.ts";

export type Now = NowOf<typeof rapids>;
export type Paddler = Now["players"][number];

const DAZED_MS = 800;
const HOP_MS = 450;
const NAMED_M = 12;

export const heroSize = (seats: number): number => (seats > 4 ? 116 : 150);

/** Their hero knows before the column does. */
const isPaddling = ({ doing, effort }: Paddler): boolean => doing.move === "run" || effort > 0.25;

/** Two abreast, and everyone slides towards the side that they paddle. */
function seatOf(index: number, count: number, side: number): Point {
  if (count === 1) return { x: 42 * side, y: 52 };
  const lastRow = Math.ceil(count / 2) - 1;
  return { x: (index % 2 ? 36 : -36) + 24 * side, y: lastRow === 0 ? 52 : -2 + (78 * Math.floor(index / 2)) / lastRow };
}

/** The raft with all aboard. `crew[0]` carries the raft's columns, as they all do. */
export function drawCrew(stage: Stage, now: Now, crew: readonly Paddler[], middle: Point): void {
  const [first] = crew;
  if (!first) return;
  const { timeMs, overForMs, since } = now;
  const isOver = overForMs !== null;
  const daze = Math.max(0, 1 - since("bump", first) / DAZED_MS);
  const hop = Math.sin(Math.PI * Math.min(1, since("chute", first) / HOP_MS));
  const wobble = stage.isCalm ? 0 : 0.3 * daze * Math.sin(daze * 12) + 0.02 * Math.sin(timeMs / 260);
  const angle = (isOver ? 0 : 0.09 * first.acrossMps) + wobble;
  const aboard = (dx: number, dy: number): Point => ({
    x: middle.x + dx * Math.cos(angle) - dy * Math.sin(angle),
    y: middle.y + dx * Math.sin(angle) + dy * Math.cos(angle),
  });

  if (first.surf > 0.1) stage.put(wave, { ...aboard(0, 104), angle, scale: 0.55 + 0.4 * first.surf });
  stage.put(raft, { ...middle, angle, scale: 1 + 0.08 * hop, variant: first.team ?? 0 });
  if (!isOver && Math.abs(first.acrossMps) > 0.5) {
    const way = Math.sign(first.acrossMps);
    stage.put(arrow, { ...aboard(way * 84, -112), angle, flip: way < 0 });
  }
  if (first.leads) stage.put(crown, { ...aboard(0, -128), angle });

  const seated = crew.map((paddler, index) => {
    const side = isOver ? 0 : paddler.doing.lane;
    const { x: dx, y: dy } = seatOf(index, crew.length, side);
    return { paddler, index, side, dx, dy };
  });
  for (const { paddler, index, side, dy } of seated) {
    const works = !isOver && isPaddling(paddler);
    const stroke = Math.sin(timeMs / 85 + dy / 60);
    for (const blade of side ? [side] : [-1, 1]) {
      const dip = works ? 0.75 + 0.35 * stroke : -0.95;
      const grip = { x: blade * 54, y: dy - 22 - 14 * (index % 2) };
      const tip = aboard(grip.x + blade * 78 * Math.cos(dip), grip.y + 78 * Math.sin(dip) + 12);
      if (works) stage.put(splash, { ...tip, scale: 0.5 + paddler.effort * (0.7 + 0.3 * stroke) });
      stage.put(paddle, { ...aboard(grip.x, grip.y), angle: angle + blade * dip, flip: blade < 0 });
    }
  }
  for (const { paddler, index, side, dx, dy } of seated) {
    const act = isOver ? {} : daze > 0 ? ({ move: "stumble", phase: 1 - daze } as const) : {};
    // Under way, tags would hide the paddles and what lies ahead.
    const isNamed = isOver || first.downM < NAMED_M;
    const tag = isNamed
      ? aboard(crew.length === 1 ? 0 : index % 2 ? 150 : -150, crew.length === 1 ? 96 : dy - 30)
      : "none";
    const lean = 0.2 * side;
    stage.hero(paddler, {
      ...aboard(dx, dy),
      ...act,
      angle: angle + lean,
      lift: 22 * hop,
      shadow: false,
      tag,
      tagWidth: 160,
    });
  }
}
