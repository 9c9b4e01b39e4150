import { COURSE_M, type Course, groundAt, type Obstacle, WALKWAY_M } from "@romp/shared/games/dash/course";
import type { Lane } from "@romp/shared/kit/index";
import type { Art } from "../art/art.ts";
import { scatter } from "../art/landscape.ts";
import { landscapeAt } from "../art/landscapes.ts";
import { bar, coin, hurdle, WALLS } from "../art/obstacles.ts";
import { balloons, beacon, bridgePost, finishGate, flightGate } from "../art/trackside.ts";
import { BRIDGE_HALF_M, STRIP_M } from "./ground.ts";
import { FAR_M, LANE_M } from "./lens.ts";

const CLEARING_STRIPS = 4;

/** Something that stands on or beside the track. */
export interface Prop {
  kind: "scenery" | "gate" | "obstacle" | "coin";
  art: Art;
  atM: number;
  acrossM: number;
  size: number;
  /** −1 to mirror it. */
  facing: number;
  /** It comes into view this far from the camera. */
  seenFromM: number;
  /** Its place in the course's obstacles or coins. */
  index: number;
  /** It is left out when the quality's share of scenery is below this. At 0, it is always drawn. */
  needs: number;
}

function prop(kind: Prop["kind"], art: Art, atM: number, acrossM: number, more?: Partial<Prop>): Prop {
  return { kind, art, atM, acrossM, size: 1, facing: 1, seenFromM: FAR_M, index: 0, needs: 0, ...more };
}

function wallArt({ lanes }: Obstacle, lane: Lane): Art {
  const [openLeft, openRight] = [-1, 1].map((way) =>
    [lane + way, lane + 2 * way].some((other) => Math.abs(other) <= 1 && !lanes.includes(other as Lane)),
  );
  return openLeft && openRight ? WALLS.either : openLeft ? WALLS.left : WALLS.right;
}

function obstacleProps(obstacle: Obstacle, index: number): Prop[] {
  const { kind, atM, lanes } = obstacle;
  if (kind !== "wall") return [prop("obstacle", kind === "bar" ? bar : hurdle, atM, 0, { index })];
  return lanes.map((lane) => prop("obstacle", wallArt(obstacle, lane), atM, lane * LANE_M, { index }));
}

function roadside(course: Course, strip: number, side: number): Prop[] {
  const atM = strip * STRIP_M;
  const ground = groundAt(course, atM);
  if (ground === "gorge") return [prop("scenery", bridgePost, atM, side * BRIDGE_HALF_M, { seenFromM: 60 })];
  const land = landscapeAt(atM);
  let draws = 0;
  const luck = (): number => scatter(2 * strip + (side + 1) / 2, draws++);
  const oneOf = (arts: readonly Art[], nearestM: number, spreadM: number, size: number, seenFromM = FAR_M): Prop =>
    prop(
      "scenery",
      arts[Math.floor(luck() * arts.length)] as Art,
      atM + 2 * luck(),
      side * (nearestM + spreadM * luck()),
      {
        size: size * (0.85 + 0.3 * luck()),
        seenFromM,
        needs: scatter(2 * strip + (side + 1) / 2, -draws),
      },
    );

  const props = [oneOf(land.verge, 4.3, 3.5, 1, 42)];
  const isAtAnEnd = Math.abs(atM - COURSE_M) < 21 || atM < 16;
  if (ground !== "track") props.push(prop("scenery", beacon, atM, side * 3.9, { seenFromM: 60 }));
  else if (isAtAnEnd && strip % 2 === 0) props.push(prop("scenery", balloons, atM, side * 4.9, { size: 0.85 }));
  else if (strip % 6 === 0) props.push(prop("scenery", land.marker, atM, side * 4.1, { facing: side, size: 0.9 }));
  const stripsToLandmark = (side > 0 ? 18 : 48) - (strip % 60);
  if (stripsToLandmark === 0) props.push(prop("scenery", land.landmark, atM, side * 11.5, { size: 1.2 }));
  // A landmark has a clearing in front of it, or a tree would seem to grow through it.
  if (stripsToLandmark >= 0 && stripsToLandmark <= CLEARING_STRIPS) return props;
  if (luck() < 0.4) props.push(oneOf(land.low, 5.8, 4, 0.9, 70));
  if (luck() < 0.38) props.push(oneOf(land.tall, 8.2, 6, 1));
  if (luck() < 0.42) props.push(oneOf(land.tall, 17, 34, 1.15));
  return props;
}

/** All that stands along a course, farthest first, which is the order to draw it in. */
export function layOutProps(course: Course): Prop[] {
  const strips = Array.from({ length: (COURSE_M + FAR_M) / STRIP_M + 8 }, (_, index) => index - 3);
  return [
    ...strips.flatMap((strip) => [...roadside(course, strip, -1), ...roadside(course, strip, 1)]),
    ...course.gorges.map(({ fromM }) => prop("gate", flightGate, fromM - WALKWAY_M, 0)),
    prop("gate", finishGate, COURSE_M, 0),
    ...course.obstacles.flatMap(obstacleProps),
    ...course.coins.map(({ atM, lane }, index) => prop("coin", coin, atM, lane * LANE_M, { index, seenFromM: 65 })),
  ].sort((one, other) => other.atM - one.atM);
}

/** The index of the farthest prop that is no farther along than `atM`. */
export function firstWithin(props: readonly Prop[], atM: number): number {
  let [low, high] = [0, props.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((props[middle] as Prop).atM > atM) low = middle + 1;
    else high = middle;
  }
  return low;
}
