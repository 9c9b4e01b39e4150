import { COURSE_M, LANDSCAPES } from "@romp/shared/games/dash/course";
import type { Art } from "./art.ts";
import { canyon } from "./canyon.ts";
import type { Landscape } from "./landscape.ts";
import { meadow } from "./meadow.ts";
import { peaks } from "./peaks.ts";
import { cliff } from "./trackside.ts";

export const CANYON_CLIFF = cliff("#e06c48", "#ffa66b", "#f39a50");
export const ICE_CLIFF = cliff("#6f8fe0", "#a9ccff", "#e2eaff");

/** Morning in the meadow, sunset in the canyon, and night among the peaks. */
export function landscapeAt(distanceM: number): Landscape {
  return [meadow, canyon][Math.floor((Math.max(0, distanceM) * LANDSCAPES) / COURSE_M)] ?? peaks;
}

export function cliffAt(distanceM: number): Art {
  return landscapeAt(distanceM) === canyon ? CANYON_CLIFF : ICE_CLIFF;
}
