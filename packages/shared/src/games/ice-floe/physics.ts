import { dot, gap, lengthOf, offset, resized, type Vector, WALRUS } from "./floe.ts";

const PUSH_PER_S2 = 620;
const DRAG_PER_S = 1.6;
const BARGE_SPEED = 650;
const BARGE_MASS = 1.8;
const BOUNCE = 0.9;
/** Several knocks at once add up, and must not carry one ring clean through another in a step. */
const TOP_SPEED = 850;
export const BARGE_REACH = 300;
/** The cosine of the angle within which a barge finds its own way to a rival, since a body aims coarsely. */
const BARGE_CONE = 0.6;

export type Ring = Vector & { velocity: Vector; isBarging: boolean };
export type Knock<R> = { victim: R; by: R; speed: number };

function nudge(vector: Vector, by: Vector, scale: number): void {
  vector.x += by.x * scale;
  vector.y += by.y * scale;
}

export function glide(ring: Ring, aim: Vector, dtS: number): void {
  nudge(ring.velocity, aim, (PUSH_PER_S2 * dtS) / Math.max(1, lengthOf(aim)));
  ring.velocity = resized(ring.velocity, Math.min(TOP_SPEED, lengthOf(ring.velocity)) * (1 - DRAG_PER_S * dtS));
  nudge(ring, ring.velocity, dtS);
}

export function nearest<Thing extends Vector>(to: Vector, things: readonly Thing[]): Thing | undefined {
  return things.reduce<Thing | undefined>(
    (best, thing) => (best && gap(to, best) <= gap(to, thing) ? best : thing),
    undefined,
  );
}

/** At the nearest rival that the aim roughly points to. With no aim, at the nearest of all, or else inwards. */
export function barge(ring: Ring, aim: Vector, rivals: readonly Ring[]): void {
  const isAimed = lengthOf(aim) > 0.25;
  const isAhead = (rival: Ring): boolean =>
    gap(ring, rival) < BARGE_REACH && dot(resized(offset(ring, rival), 1), resized(aim, 1)) > BARGE_CONE;
  const target = nearest(ring, isAimed ? rivals.filter(isAhead) : rivals);
  ring.velocity = resized(isAimed && !target ? aim : offset(ring, target ?? { x: 0, y: 0 }), BARGE_SPEED);
}

/** Every contact is measured before any ring is moved, so the order of the list favours nobody. */
export function collide<R extends Ring>(rings: readonly R[], radius: number): Knock<R>[] {
  const massOf = (ring: R): number => (ring.isBarging ? BARGE_MASS : 1);
  const contacts = rings.flatMap((victim) =>
    rings
      .filter((by) => by !== victim && gap(by, victim) < 2 * radius)
      .map((by) => {
        const away = resized(offset(by, victim), 1);
        const closing = Math.max(0, dot(offset(victim.velocity, by.velocity), away));
        const speed = ((1 + BOUNCE) * closing * massOf(by)) / (massOf(by) + massOf(victim));
        return { victim, by, away, speed, overlap: 2 * radius - gap(by, victim) };
      }),
  );
  for (const { victim, away, speed, overlap } of contacts) {
    nudge(victim, away, overlap / 2);
    nudge(victim.velocity, away, speed);
  }
  return contacts;
}

/** The walrus gives way to nobody. Returns whether it struck. */
export function bowl(ring: Ring, radius: number, walrus: Vector, heading: Vector): boolean {
  const overlap = radius + WALRUS.radius - gap(walrus, ring);
  if (overlap <= 0) return false;
  const away = resized(offset(walrus, ring), 1);
  const closing = Math.max(0, WALRUS.speed * dot(heading, away) - dot(ring.velocity, away));
  nudge(ring, away, overlap);
  nudge(ring.velocity, away, 1.3 * closing);
  return true;
}
