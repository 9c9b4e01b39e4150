/** The floe: whole, cracking, and in pieces that drift away. */
import { BREAKS_MS, breaksBy, CRACK_MS, polar, RADII, type Vector } from "@romp/shared/games/ice-floe/floe";
import { oval, PALETTE, type Pen, picture, type Stage } from "../../kit/index.ts";
import { MIDDLE, onScreen, SLANT, scatter, zoomAfter, zoomAt } from "./scenery.ts";

const CORNERS = 36;
const CORNERS_A_SHARD = 3;
const THICKNESS = 18;
const DRIFT_MS = 2000;
const [SNOW, CLIFF] = ["#eaf8ff", "#6fb9e8"];

function corner(breaks: number, index: number): Vector {
  const jag = (index % 2 ? 9 : -3) + 12 * scatter((index % CORNERS) + 50 * breaks);
  return polar((2 * Math.PI * index) / CORNERS, (RADII[breaks] ?? 0) + jag);
}
const edge = (breaks: number, from = 0, sides = CORNERS): Vector[] =>
  Array.from({ length: sides + 1 }, (_, index) => corner(breaks, from + index));
const pathOf = (points: Vector[], down = 0, scale = 1): string =>
  `M${points.map(({ x, y }) => `${x * scale} ${SLANT * y * scale + down}`).join("L")}Z`;

function paintFloe(pen: Pen, breaks: number): void {
  const rim = edge(breaks);
  const radius = RADII[breaks] ?? 0;
  pen.flat(pathOf(rim, THICKNESS + 2, 1.04), "#8fe3ff55");
  pen.trim(pathOf(rim, THICKNESS), CLIFF, 4.5);
  rim.slice(0, CORNERS / 2).forEach(({ x, y }, index) => {
    const next = corner(breaks, index + 1);
    const face = `M${x} ${SLANT * y}L${next.x} ${SLANT * next.y}v${THICKNESS - 2}L${x} ${SLANT * y + THICKNESS - 2}Z`;
    pen.flat(face, index % 2 ? CLIFF : "#9bd7f7");
  });
  pen.trim(pathOf(rim), "#fff", 4.5);
  pen.wash(pathOf(rim, 0, 0.93), -SLANT * radius, SLANT * radius, ["#c4f5e6", "#d6f0ff", "#d9dcff"]);
  pen.line(oval(0, 0, 130, 130 * SLANT), 7, "#ffffffaa");
  const flake = (): void => {
    for (let arm = 0; arm < 6; arm++)
      pen.at(0, 0, (arm * Math.PI) / 3, () => pen.line("M0 0H100M56 0l24-22M56 0l24 22", 9, "#fff"));
  };
  pen.at(0, 0, 0, flake, 1, SLANT);
  for (let mark = 0; mark < 40; mark++) {
    const out = 160 + 270 * scatter(mark);
    const { x, y } = polar(mark * 2.4, out);
    if (out < radius - 60) pen.line(`M${x} ${SLANT * y}l30-9m-16 13l16-5`, 3, mark % 3 ? "#ffffffcc" : "#a9d3f2");
  }
}

const floes = RADII.map((radius, breaks) => {
  const zoom = zoomAfter(breaks);
  const [across, up] = [zoom * (radius + 46), zoom * SLANT * (radius + 46)];
  const box = { left: -across, top: -up, width: 2 * across, height: 2 * up + zoom * (THICKNESS + 4) };
  return picture(box, (pen) => pen.at(0, 0, 0, () => paintFloe(pen, breaks), zoom));
});

function drawShards(stage: Stage, breaks: number, drift: number, timeMs: number): void {
  for (let from = 0; from < CORNERS; from += CORNERS_A_SHARD) {
    const outline = [...edge(breaks - 1, from, CORNERS_A_SHARD), ...edge(breaks, from, CORNERS_A_SHARD).reverse()];
    const angle = (2 * Math.PI * (from + CORNERS_A_SHARD / 2)) / CORNERS;
    const [middle, shift] = [polar(angle, (RADII[breaks] ?? 0) + 30), polar(angle, 110 * Math.sqrt(drift))];
    const melt = (value: number, towards: number): number => value + (towards - value) * drift ** 2;
    const top = outline.map(({ x, y }) =>
      onScreen({ x: melt(x, middle.x) + shift.x, y: melt(y, middle.y) + shift.y }, timeMs),
    );
    stage.shape(
      top.map(({ x, y }) => ({ x, y: y + THICKNESS * (1 - 0.4 * drift) })),
      { color: CLIFF },
    );
    stage.shape(
      top.map(({ x, y }) => ({ x, y: y + 12 * drift })),
      { color: SNOW },
    );
  }
}

function drawCrack(stage: Stage, breaks: number, spread: number, timeMs: number): void {
  const shown = (point: Vector) => onScreen(point, timeMs);
  const sides = Math.ceil(CORNERS * Math.min(1, 4 * spread));
  for (let from = 0; from < sides; from += CORNERS_A_SHARD) {
    const inner = edge(breaks + 1, from, CORNERS_A_SHARD).map(shown);
    const outer = edge(breaks, from, CORNERS_A_SHARD).map(shown).reverse();
    stage.shape([...inner, ...outer], { color: "#86b9ee", alpha: 0.75 });
    stage.line([...inner, ...outer.slice(0, 1)], { width: 3 + 5 * spread, color: PALETTE.ink });
  }
}

export const isCracking = (timeMs: number): boolean => breaksBy(timeMs + CRACK_MS) > breaksBy(timeMs);

export function drawIce(stage: Stage, timeMs: number): void {
  const breaks = breaksBy(timeMs);
  const drift = (timeMs - (BREAKS_MS[breaks - 1] ?? -DRIFT_MS)) / DRIFT_MS;
  if (breaks > 0 && drift < 1) drawShards(stage, breaks, drift, timeMs);
  const floe = floes[breaks];
  if (floe) stage.put(floe, { ...MIDDLE, scale: zoomAt(timeMs) / zoomAfter(breaks) });
  if (isCracking(timeMs)) drawCrack(stage, breaks, 1 - ((BREAKS_MS[breaks] ?? 0) - timeMs) / CRACK_MS, timeMs);
}
