import { TIDE_MS } from "@romp/shared/games/skipping/passes";
import type { Stage } from "../../kit/index.ts";
import { boat, fish, gull, SHALLOWS, SHORE_Y, wavelet } from "./beach.ts";

const FLOOD_MS = 2200;
const HIGH_WATER_Y = 626;
const LEAP_MS = 900;

/** From 0 to 1, as the sea comes in round everyone's ankles. */
export const floodAt = (timeMs: number): number => Math.min(1, Math.max(0, (timeMs - TIDE_MS) / FLOOD_MS));

function drawTide(stage: Stage, flood: number, swayMs: number): void {
  const { left, width } = stage.view;
  const y = SHORE_Y + (HIGH_WATER_Y - SHORE_Y) * Math.sin((Math.PI / 2) * flood) + 6 * Math.sin(swayMs / 600);
  const edge = Array.from({ length: 49 }, (_, index) => ({
    x: left + (width * index) / 48,
    y: y + 7 * Math.sin(0.9 * index + swayMs / 450),
  }));
  stage.shape([...edge, { x: left + width, y: SHORE_Y - 7 }, { x: left, y: SHORE_Y - 7 }], { color: SHALLOWS });
  stage.line(edge, { width: 12, color: "#ffffff" });
  for (let index = 0; index < 12 * stage.quality.scenery; index++) {
    const x = 130 + ((437 * index) % 1020) + 12 * Math.sin(swayMs / 700 + index);
    stage.put(wavelet, { x, y: SHORE_Y + (y - SHORE_Y) * ((0.29 * index) % 0.7) });
  }
}

/** All that moves behind the players. */
export function drawSeaside(stage: Stage, timeMs: number): void {
  const flood = floodAt(timeMs);
  const swayMs = stage.isCalm ? 0 : timeMs;
  if (flood > 0) drawTide(stage, flood, swayMs);
  if (stage.quality.scenery < 1) return;
  stage.put(boat, { x: 800 + swayMs / 260, y: 292, scale: 0.8, angle: 0.06 * Math.sin(swayMs / 500) });
  for (const index of [0, 1, 2]) {
    const at = { x: ((swayMs / 22 + 380 + 70 * index) % 1700) - 200, y: 140 + 26 * Math.sin(2.4 * index) };
    stage.put(gull, { ...at, scale: 0.75, stretch: 0.8 + 0.4 * Math.sin(swayMs / 170 + index) });
  }
  const leap = (swayMs % (2 * LEAP_MS)) / LEAP_MS;
  if (flood < 1 || stage.isCalm || leap > 1) return;
  const x = 240 + ((370 * Math.floor(swayMs / (2 * LEAP_MS))) % 700) + 130 * leap;
  stage.put(fish, { x, y: 385 - 300 * leap * (1 - leap), angle: 2.2 * (leap - 0.5) });
}
