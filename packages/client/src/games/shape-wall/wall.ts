import { mirrored, SPIN, type Wall } from "@romp/shared/games/shape-wall/walls";
import { armsMove, MOVE_COLORS, oval, PALETTE, picture, type Stage, slab } from "../../kit/index.ts";
import { MIDDLE, MONITORS, onRunway, PANEL, panelsFor } from "./layout.ts";
import { paintStar } from "./studio.ts";

const { ink, cream, sun, mint } = PALETTE;
const BOX = { left: -134, top: -PANEL.height - 6, width: 268, height: PANEL.height + 12 };
const ARMS: Record<string, string> = { down: "Q62-108 72-52", side: "H106", up: "Q92-120 94-212" };
const FOAMS = ["#ff8fc0", "#7fe3ff", "#9df0a8", "#ffb27a"] as const;

const panel = picture(BOX, (pen, color: string) => {
  pen.solid(slab(0, -PANEL.height / 2, 129, PANEL.height / 2, 14), color, () => {
    pen.flat(slab(0, -PANEL.height, 130, 34, 0), "#ffffff55");
    if (color !== sun) return;
    pen.pair(() => pen.line("M40-271h62m-14-11l14 11-14 11", 7));
  });
});

/** The variant is an `armsMove`. A low hole is squat and bow-legged, with arrows that press down on it. */
const hole = picture(BOX, (pen, pose: string) => {
  const [stance, left = "", right = ""] = pose.split(" ");
  const isLow = stance === "squat";
  const layer = (extra: number, color: string): void => {
    pen.pair((side) => {
      pen.line(isLow ? "M14-46L62-52 58-16" : "M22-60L28-20", (isLow ? 24 : 32) + extra, color);
      pen.flat(oval(32, isLow ? -166 : -216, 15 + extra / 2), color);
      pen.at(
        0,
        isLow ? 18 : 0,
        0,
        () => pen.line(`M20-112${ARMS[side < 0 ? left : right]}`, 29 + extra, color),
        1,
        isLow ? 0.9 : 1,
      );
    });
    pen.line(isLow ? "M0-80V-58" : "M0-104V-66", (isLow ? 46 : 66) + extra, color);
    pen.flat(oval(0, isLow ? -136 : -176, (isLow ? 40 : 52) + extra / 2), color);
  };
  layer(13, "#ffffff");
  layer(0, ink);
  if (isLow) pen.trim("M-15-262h30v30h20L0-196-35-232h20Z", MOVE_COLORS.duck, 5);
});

const mark = picture(36, (pen, kind: "tick" | "star") => {
  if (kind === "star") return paintStar(pen, 0, 0, 1.45);
  pen.trim(oval(0, 0, 25), mint, 4);
  pen.line("M-12 1l8 9 16-19", 7);
});

/** The hole as it looks just now, and how wide: a spinning one narrows to its edge, and opens out the other way round. */
function faceOf({ arms, isLow, spins }: Wall, journey: number): { pose: string; width: number } {
  const spun = spins ? Math.min(1, Math.max(0, (journey - SPIN.from) / (SPIN.until - SPIN.from))) : 1;
  const width = Math.max(0.04, Math.abs(Math.cos(Math.PI * spun)));
  return { pose: armsMove(spun < 0.5 ? mirrored(arms) : arms, isLow), width };
}

interface Ride {
  index: number;
  seats: number;
  journey: number;
  depth: number;
  /** How much of its height has risen from the floor. */
  risen: number;
  alpha: number;
}

export function drawWall(stage: Stage, wall: Wall, { index, seats, journey, depth, risen, alpha }: Ride): void {
  const { holes, blanks, width } = panelsFor(seats);
  const face = faceOf(wall, journey);
  const color = wall.spins ? sun : (FOAMS[index % FOAMS.length] ?? cream);
  for (let column = -blanks; column < holes + blanks; column++) {
    const { x, y, scale } = onRunway(MIDDLE + (column - (holes - 1) / 2) * width, depth);
    const at = { x, y, alpha, scale: (face.width * scale * width) / PANEL.width, stretch: risen / face.width };
    stage.put(panel, { ...at, variant: color });
    if (column >= 0 && column < holes) stage.put(hole, { ...at, variant: face.pose });
  }
}

/** A close-up of the hole, for a crowd and for the back of the room. */
export function drawMonitors(stage: Stage, wall: Wall, journey: number): void {
  const { pose, width } = faceOf(wall, journey);
  for (const { x, y } of MONITORS) {
    stage.put(hole, { x, y: y + 100, scale: 0.78 * width, stretch: 1 / width, variant: pose });
  }
}

export function drawIdleMonitors(stage: Stage): void {
  for (const monitor of MONITORS) stage.put(logo, monitor);
}

export function drawMark(stage: Stage, kind: "tick" | "star", at: { x: number; y: number; scale: number }): void {
  stage.put(mark, { ...at, variant: kind });
}

const logo = picture(90, (pen) => {
  // A test card, since any figure here would be taken for a shape to make.
  for (const [bar, color] of FOAMS.entries()) pen.flat(slab(44 * bar - 66, 0, 22, 88, 0), color);
});
