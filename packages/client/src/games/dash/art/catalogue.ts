import type { Art } from "./art.ts";
import { canyon } from "./canyon.ts";
import { CANYON_CLIFF, ICE_CLIFF } from "./landscapes.ts";
import { meadow } from "./meadow.ts";
import { bar, coin, hurdle, WALLS } from "./obstacles.ts";
import { peaks } from "./peaks.ts";
import * as sparks from "./sparks.ts";
import { balloons, beacon, bridgePost, finishGate, flightGate } from "./trackside.ts";

const scenery = [meadow, canyon, peaks].flatMap((land) =>
  [land.sky, land.light, land.drift, land.ranges, land.verge, land.low, land.tall, land.landmark, land.marker].flat(),
);
const fittings = [CANYON_CLIFF, ICE_CLIFF, balloons, beacon, bridgePost, finishGate, flightGate];

/** Only what is listed here can be drawn. */
export const ALL_ARTS: readonly Art[] = [
  ...new Set([...scenery, ...fittings, bar, coin, hurdle, ...Object.values(WALLS), ...Object.values(sparks).flat()]),
];
