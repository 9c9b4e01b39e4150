import type rapids from "@romp/shared/games/rapids/rules";
import type { NowOf, Point, Stage } from "../../kit/index.ts";
import { arrow, crown, paddle, raft, splash } from "./art.ts";
import { wave } from "./scenery.ts";

export type Now = NowOf<typeof rapids>;
export type Paddler = Now["players"][number];

const DAZED_MS = 800;
const HOP_MS = 450;

export const heroSize = (seats: number): number => (seats > 4 ? 116 : 150);

/** Their hero knows before the column does. */
const isPaddling = ({ doing, effort }: Paddler): boolean => doing.move === "run" || effort > 0.25;

/** The raft with all aboard, each on their own side. `crew[0]` carries the raft's columns, as they all do. */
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
  for (const side of isOver ? [] : [-1, 1]) {
    const works = crew.some((paddler) => paddler.side !== -side && isPaddling(paddler));
    const look = works ? { scale: 0.85 } : { scale: 0.55, alpha: 0.45 };
    stage.put(arrow, { ...aboard(side * 74, -122), ...look, angle, flip: side < 0 });
  }
  if (first.leads) stage.put(crown, { ...aboard(0, -128), angle });

  const seated = crew.map((paddler) => {
    const bench = crew.filter(({ side }) => side === paddler.side);
    return { paddler, dy: bench.length > 1 ? -2 + (78 * bench.indexOf(paddler)) / (bench.length - 1) : 52 };
  });
  for (const { paddler, dy } of seated.sort((one, other) => one.dy - other.dy)) {
    const works = !isOver && isPaddling(paddler);
    const dx = 42 * (crew.length === 1 ? paddler.doing.lane : paddler.side);
    const stroke = Math.sin(timeMs / 85 + dy / 60);
    for (const side of paddler.side ? [paddler.side] : [-1, 1]) {
      const dip = works ? 0.75 + 0.35 * stroke : -0.95;
      const grip = { x: side * Math.max(30, Math.abs(dx) + 14), y: dy - 22 };
      const blade = aboard(grip.x + side * 78 * Math.cos(dip), grip.y + 78 * Math.sin(dip) + 12);
      if (works) stage.put(splash, { ...blade, scale: 0.5 + paddler.effort * (0.7 + 0.3 * stroke) });
      stage.put(paddle, { ...aboard(grip.x, grip.y), angle: angle + side * dip, flip: side < 0 });
    }
    const act = isOver ? {} : daze > 0 ? ({ move: "stumble", phase: 1 - daze } as const) : {};
    const tag = crew.length === 1 ? "below" : paddler.side < 0 ? "left" : "right";
    const lean = works ? 0.16 * paddler.side : 0;
    stage.hero(paddler, { ...aboard(dx, dy), ...act, angle: angle + lean, lift: 22 * hop, shadow: false, tag });
  }
}
