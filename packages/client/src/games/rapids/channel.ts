/** One crew's half of the screen: the river as it passes their raft. */
import { CHUTE, type Hazard, LENGTH_M, spotsOf } from "@romp/shared/games/rapids/river";
import { moveSign, type Stage } from "../../kit/index.ts";
import { chute, croc, log, rock } from "./art.ts";
import { CHANNEL, cliff, finish, METRE, ripple, SIGHTS, sight, TILE, wave } from "./scenery.ts";

const SIGHT_GAP = 170;
const RIPPLE_GAP = 105;
const BELOW_BANNER_Y = 212;
/** A crocodile turns to face a raft that is this near. */
const TURN_M = 4.5;
const SWEEP_MS = 1500;

/** Midstream's `x`, and the `y` at which the start line is now. */
export interface Channel {
  x: number;
  startY: number;
  downM: number;
}

/** Calls back for each of a row of things, `gap` apart up the river, that is in the window. */
function eachInView(stage: Stage, startY: number, gap: number, draw: (y: number, index: number) => void): void {
  const { top, height } = stage.view;
  for (let index = Math.floor((startY - top - height) / gap); startY - index * gap > top - gap; index++) {
    draw(startY - index * gap, index + 100);
  }
}

export function drawWater(stage: Stage, { x, startY }: Channel, timeMs: number, floodForMs: number): void {
  const { top, height } = stage.view;
  const crestY = top + height + 60 - ((height + 200) * floodForMs) / SWEEP_MS;
  if (floodForMs >= 0) {
    const [left, right, y] = [x - CHANNEL.half - 8, x + CHANNEL.half + 8, Math.max(top, crestY)];
    const corners = [
      { x: left, y },
      { x: right, y },
      { x: right, y: top + height },
      { x: left, y: top + height },
    ];
    stage.shape(corners, { color: "#2a68c4" });
  } else if (stage.quality.scenery < 1) return;
  eachInView(stage, startY + (stage.isCalm ? 0 : timeMs / 18), RIPPLE_GAP, (y, index) => {
    stage.put(ripple, { x: x + 390 * ((index * 0.618) % 1) - 195, y, variant: y > crestY ? "white" : "calm" });
  });
  if (floodForMs >= 0 && floodForMs < SWEEP_MS) for (const dx of [-118, 118]) stage.put(wave, { x: x + dx, y: crestY });
}

export function drawBanks(stage: Stage, { x, startY }: Channel): void {
  eachInView(stage, startY, TILE, (y) => {
    for (const side of [-1, 1]) stage.put(cliff, { x: x + side * CHANNEL.half, y, flip: side < 0 });
  });
  const outwards = x < 640 ? -1 : 1;
  eachInView(stage, startY, SIGHT_GAP, (y, index) => {
    const at = { x: x + outwards * (CHANNEL.half + 92), y, flip: outwards > 0 };
    stage.put(sight, { ...at, variant: SIGHTS[index % SIGHTS.length] ?? "oak" });
  });
}

export function drawHazards(stage: Stage, { x, startY, downM }: Channel, river: Hazard[], timeMs: number): void {
  const isInView = (y: number): boolean => y > stage.view.top - 120 && y < stage.view.top + stage.view.height + 200;
  for (const hazard of river) {
    const y = startY - hazard.downM * METRE;
    if (!isInView(y)) continue;
    const bob = stage.isCalm ? 0 : Math.sin(timeMs / 190);
    stage.put(chute, { x: x + hazard.clearM * METRE, y: y - CHUTE.afterM * METRE + 5 * bob });
    // The phone's own button marks the way round the first two.
    if (river.indexOf(hazard) < 2 && hazard.downM > downM + 3 && y > 0)
      stage.put(moveSign, {
        x: x + hazard.xM * METRE,
        y: Math.max(y + 84, BELOW_BANNER_Y),
        variant: hazard.clearM < 0 ? "left" : "right",
      });
    for (const spotM of spotsOf(hazard, downM)) {
      const hasTurned = hazard.kind === "croc" && hazard.downM - downM < TURN_M;
      const at = { x: x + spotM * METRE, y, flip: hazard.kind === "narrows" ? spotM < 0 : hazard.xM < 0 !== hasTurned };
      if (hazard.kind === "croc") stage.put(croc, { ...at, angle: 0.04 * bob, variant: bob > 0 ? "open" : "shut" });
      else stage.put(hazard.kind === "log" ? log : rock, at);
    }
  }
  // The bow, and not the middle, touches it as the race ends.
  const finishY = startY - LENGTH_M * METRE - 100;
  if (isInView(finishY)) stage.put(finish, { x, y: finishY });
}
