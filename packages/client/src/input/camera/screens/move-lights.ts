import { el } from "../../../ui/dom.ts";
import { type IconName, icon } from "../../../ui/icon.ts";
import type { PoseReading } from "../classifier/reading.ts";

/** A jump or a duck is one frame, which nobody would see. */
const FLASH_MS = 600;

/** A lamp for each move, so that a player can tell what the camera made of them. */
export function moveLights(): { element: HTMLElement; show(reading: PoseReading): void } {
  const lamps = new Map<IconName, HTMLElement>();
  for (const name of ["left", "foot", "jump", "duck", "rocket", "right"] as const) {
    lamps.set(name, el("i", {}, icon(name)));
  }
  const light = (name: IconName, on: boolean): void => void lamps.get(name)?.classList.toggle("on", on);
  let jumpedAtMs = Number.NEGATIVE_INFINITY;
  let duckedAtMs = Number.NEGATIVE_INFINITY;
  return {
    element: el("div", { className: "camera-lights", ariaHidden: "true" }, ...lamps.values()),
    show({ lane, intensity, jump, duck, plank, heldSquat }): void {
      const nowMs = performance.now();
      if (jump) jumpedAtMs = nowMs;
      if (duck) duckedAtMs = nowMs;
      light("left", lane < 0);
      light("right", lane > 0);
      light("foot", intensity > 0);
      light("jump", nowMs - jumpedAtMs < FLASH_MS);
      light("duck", nowMs - duckedAtMs < FLASH_MS);
      light("rocket", plank || heldSquat);
    },
  };
}
