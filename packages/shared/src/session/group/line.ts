/** Who is due a turn. */
import { between } from "../../random.ts";
import { expectedPeople } from "../cup/choices.ts";
import type { Seat, Session } from "../session.ts";
import { fewestTurns, isPassedOn, type Person, seatHeldBy, sharers } from "./people.ts";

/** Lots fall this many turns apart, so that the same few do not always play each other, and no wait is much longer. */
const SHUFFLE_TURNS = 2;

/** The devices that can be passed on now. One that is only reloading counts. */
export function sharedSeats(session: Session, nowMs: number): Seat[] {
  return expectedPeople(session, nowMs).filter((seat) => isPassedOn(session, seat));
}

function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((key, index) => key - (other[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

/**
 * Up to `count` of `people`, the most due first: by fewest turns, then not twice running, then whoever has been called
 * already, then so that the teams are even with those who play `beside` them, and then by lot.
 */
export function mostDue(session: Session, people: readonly Person[], count: number, beside: Person[] = []): Person[] {
  const picked: Person[] = [];
  const keysOf = (person: Person): number[] => {
    const hasJustPlayed = person.lastTurn === session.turns.count;
    const isCalled = !hasJustPlayed && seatHeldBy(session, person) !== undefined;
    const mates = person.team === null ? [] : [...beside, ...picked].filter(({ team }) => team === person.team);
    return [person.turns, Number(hasJustPlayed), Number(!isCalled), mates.length, person.lot];
  };
  const line = people.map((person) => ({ person, keys: keysOf(person) }));
  while (picked.length < count) {
    const next = line.sort((one, other) => compare(one.keys, other.keys)).shift();
    if (!next) break;
    picked.push(next.person);
    if (next.person.team !== null) for (const place of line) place.keys = keysOf(place.person);
  }
  return picked;
}

/** Nobody saves up turns by being away, or owes them for having had a device of their own. */
export function levelTurns(session: Session): void {
  const sharing = sharers(session);
  if (sharing.length === 0) return;
  const fewest = fewestTurns(session);
  for (const person of session.people) {
    if (!sharing.includes(person)) person.turns = Math.min(Math.max(person.turns, fewest), fewest + 1);
  }
}

export function countTurn(session: Session, people: readonly Person[]): void {
  const count = ++session.turns.count;
  for (const person of people) {
    Object.assign(person, {
      turns: person.turns + 1,
      lastTurn: count,
      lot: count + between(session.random, 0, SHUFFLE_TURNS),
    });
  }
  levelTurns(session);
  session.changed = true;
}
