/** Who plays a round by the clock for themselves, and whose hero plays for them to follow. */
import { isPerson } from "../../roster.ts";
import type { Seat, Session } from "../../session.ts";
import { expectedPeople } from "../choices.ts";
import { isOnThumbs } from "./bodies.ts";
import type { ClockRun } from "./run.ts";

/** The clock waits for nobody, so when every phone is asleep the heroes go on without them. */
export function peopleToCast(session: Session, nowMs: number): Seat[] {
  const people = expectedPeople(session, nowMs);
  return people.length > 0 ? people : session.seats.filter(isPerson);
}

export function carriedPeople(session: Session, bodiesOnly: boolean, nowMs: number): Seat[] {
  const people = expectedPeople(session, nowMs);
  return people.length > 0 ? people.filter((seat) => bodiesOnly && isOnThumbs(seat)) : session.seats.filter(isPerson);
}

/** Before a round starts. The room is given a hero to copy if it is following along, or nobody has one that counts. */
export function castRound(session: Session, run: ClockRun, players: readonly Seat[], nowMs: number): void {
  run.carried = carriedPeople(session, run.plan.bodiesOnly, nowMs).map(({ playerId }) => playerId);
  const driven = players.filter((seat) => !isPerson(seat) || run.carried.includes(seat.playerId));
  const isLed = run.isFollowAlong || driven.length === players.length;
  run.leaderId = (isLed && driven[0]?.playerId) || null;
}
