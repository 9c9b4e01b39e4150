/** A seat changing hands. */
import { HERO_IDS, type HeroId } from "../../heroes.ts";
import { CARD_MS } from "../cup/interval.ts";
import { keepHeroInCrowd } from "../heroes.ts";
import { markActive } from "../idle.ts";
import { freeName } from "../names.ts";
import { freeHeroes, holderOf, isConnected, isCrowd, keepsHero } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import { type Belongings, type Person, personOf, waitingPeople } from "./people.ts";

/** A Cup's card lasts up to this much longer, until those who were called are ready. */
export const PASS_MS = 20_000;

export function timeToPassMs({ seats, calledAtMs }: Session, nowMs: number): number {
  const isAwaited = (seat: Seat): boolean => isConnected(seat) && seat.turn !== null && seat.turn.state !== "settled";
  return calledAtMs !== null && seats.some(isAwaited) ? Math.max(0, calledAtMs + PASS_MS - nowMs) : 0;
}

function belongingsOf({ name, heroId, assists, team, score, mayUseThumbs }: Belongings): Belongings {
  return { name, heroId, assists: [...assists], team, score, mayUseThumbs };
}

/** Someone whose hero is taken gets a free one. A bot gives its own up. */
function makeHeroFit(session: Session, seat: Seat): void {
  seat.shade = 0;
  if (isCrowd(session)) return keepHeroInCrowd(session, seat);
  const holder = seat.heroId && holderOf(session, seat.heroId, seat);
  if (holder) (keepsHero(holder) ? seat : holder).heroId = freeHeroes(session)[0] ?? null;
}

/** To start with, so that people who never play together do not all end up as the first hero that is free. */
function rarestHero({ people, seats }: Session, own?: Seat): HeroId {
  const wearers = [...people, ...seats.filter((seat) => seat !== own && !seat.turn)];
  const countOf = (hero: HeroId): number => wearers.filter(({ heroId }) => heroId === hero).length;
  return HERO_IDS.reduce((rarest, hero) => (countOf(hero) < countOf(rarest) ? hero : rarest));
}

/** Those who wait are in the standings too. Until a game begins, a phone of their name may still bring them a hero. */
export function giveEveryoneAHero(session: Session): void {
  for (const person of waitingPeople(session)) {
    if (person.heroId) continue;
    person.heroId = rarestHero(session);
    session.changed = true;
  }
}

/** Brings the person up to date with what they have done at this seat. */
export function copyBack(session: Session, seat: Seat): void {
  const person = personOf(session, seat);
  if (!person || !seat.turn) return;
  const { name, heroId, assists, team, score, mayUseThumbs } = seat;
  if (heroId !== seat.turn.lentHeroId) seat.turn.lentHeroId = null;
  // So that it is known as theirs, should it lose its seat and come back.
  if (person.hasOwnDevice) seat.turn.own.name = name;
  Object.assign(person, { name, assists, team, score, mayUseThumbs });
  if (heroId !== seat.turn.lentHeroId) person.heroId = heroId ?? person.heroId;
}

/** The seat is its own again. */
export function takeBack(session: Session, seat: Seat): void {
  if (!seat.turn) return;
  copyBack(session, seat);
  Object.assign(seat, seat.turn.own, { turn: null, ready: false });
  seat.name = freeName(session, seat.name, seat.playerId);
  if (session.seats.includes(seat)) makeHeroFit(session, seat);
  session.changed = true;
}

/** Calls a person, who must have no seat, to this one, which must have no person. */
export function handTo(session: Session, seat: Seat, person: Person, nowMs: number): void {
  const own = belongingsOf(seat);
  person.heroId ??= rarestHero(session, seat);
  Object.assign(seat, belongingsOf(person), { ready: false });
  makeHeroFit(session, seat);
  const lentHeroId = seat.heroId === person.heroId ? null : seat.heroId;
  seat.turn = { personId: person.id, state: "called", from: null, own, lentHeroId };
  markActive(session, seat, nowMs);
  session.calledAtMs = nowMs;
  session.lastCall = null;
  if (session.cup?.stage === "card") session.deadlineMs &&= nowMs + CARD_MS + PASS_MS;
  session.changed = true;
}

/** This seat has been this person all along, so what it has chosen and won is theirs. */
export function mergeInto({ cup }: Session, seat: Seat, person: Person): void {
  person.heroId ??= seat.heroId;
  person.team ??= seat.team;
  person.assists = [...new Set([...person.assists, ...seat.assists])];
  person.score += seat.score;
  person.mayUseThumbs ||= seat.mayUseThumbs;
  Object.assign(seat, { score: 0, assists: [], team: null, mayUseThumbs: false });
  const record = cup?.records[seat.playerId];
  if (!cup || !record || cup.records[person.id]?.results.length) return;
  cup.records[person.id] = { ...record, deviceKey: null };
  delete cup.records[seat.playerId];
}
