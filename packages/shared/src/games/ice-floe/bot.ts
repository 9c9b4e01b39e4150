import {
  type Charge,
  CRACK_MS,
  dot,
  type Fish,
  gap,
  lengthOf,
  offset,
  polar,
  radiusAt,
  resized,
  type Vector,
} from "./floe.ts";
import { BARGE_REACH, nearest, type Ring } from "./physics.ts";

type Sight = { me: Ring; rivals: readonly Ring[]; fish: readonly Fish[]; charge: Charge | null; timeMs: number };
type Wits = { skill: number; luck(...keys: number[]): number };

const MIDDLE = { x: 0, y: 0 };
const THOUGHT_MS = 600;

const coasted = ({ x, y, velocity }: Ring, seconds: number): Vector => ({
  x: x + velocity.x * seconds,
  y: y + velocity.y * seconds,
});

/** The way out of the walrus's path, for someone who is in it. */
function dodge(me: Ring, { middle, heading }: Charge): Vector | undefined {
  const across = { x: -heading.y, y: heading.x };
  const aside = dot(offset(middle, me), across);
  if (Math.abs(aside) > 140) return undefined;
  return resized(across, Math.sign(Math.abs(aside) > 50 ? aside : -dot(middle, across)) || 1);
}

/** Keeps off the edge, barges whoever is near it, and otherwise goes fishing. A weaker bot dithers and brakes late. */
export function skate(
  { me, rivals, fish, charge, timeMs }: Sight,
  { skill, luck }: Wits,
): { aim: Vector; jump?: boolean } {
  const thought = Math.floor(timeMs / THOUGHT_MS + luck(0));
  const radius = radiusAt(timeMs + CRACK_MS * skill);
  const ahead = coasted(me, 0.15 + 0.35 * skill);
  if (lengthOf(ahead) > radius - 25) return { aim: resized(ahead, -1) };
  if (luck(thought, 1) > 0.3 + 0.7 * skill) return { aim: polar(2 * Math.PI * luck(thought, 2), 0.35) };
  const wayOut = charge && timeMs < charge.startsMs + 1000 && luck(charge.startsMs) < skill && dodge(me, charge);
  if (wayOut) return { aim: wayOut };

  const rival = nearest(me, rivals);
  if (rival && gap(me, rival) < 0.7 * BARGE_REACH && luck(thought, 3) < 0.15 + 0.7 * skill) {
    const aim = resized(offset(me, rival), 1);
    const isWorthIt = lengthOf({ x: rival.x + 260 * aim.x, y: rival.y + 260 * aim.y }) > radius;
    if (isWorthIt || luck(thought, 4) > skill) return { aim, jump: true };
  }
  const noticed = fish.filter(({ landsMs }) => timeMs > landsMs + 300 - 900 * skill);
  const goal = nearest(me, noticed) ?? (rival ? resized(rival, 0.5 * lengthOf(rival)) : MIDDLE);
  return { aim: resized(offset(coasted(me, 0.3), goal), 0.5 + 0.5 * skill) };
}
