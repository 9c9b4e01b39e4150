/**
 * The people whom the host has listed, as plain JSON. With a list, a seat is a device and people take turns at it.
 * Whatever follows a person is copied to the seat for their turn, and back again as it changes, so that the other
 * rules need know only seats. With no list, nothing in this folder runs.
 */
import type { HeroId } from "../../heroes.ts";
import { MAX_PEOPLE, type TurnState } from "../../protocol/group.ts";
import { readsAlike } from "../../protocol/typed-text.ts";
import type { Seat, Session } from "../session.ts";

/** What follows a person from one device to the next. */
export type Belongings = Pick<Seat, "name" | "heroId" | "assists" | "team" | "score" | "mayUseThumbs">;

/** The part of a person that outlasts a party. The id never changes, even with the name. */
export interface KeptPerson extends Omit<Belongings, "score" | "mayUseThumbs"> {
  id: string;
  mayUseThumbs?: boolean;
  /** Their device is never passed on, and they are called to no other. */
  hasOwnDevice: boolean;
}

export interface Person extends Omit<KeptPerson, "mayUseThumbs">, Belongings {
  isHere: boolean;
  turns: number;
  /** The `count` of the last turn that they had. */
  lastTurn: number | null;
  /** Orders those who have had as many turns, lowest first. */
  lot: number;
}

/** One person's time at one seat. */
export interface Turn {
  personId: string;
  state: TurnState;
  /** The name of whoever had it in the turn before. */
  from: string | null;
  /** What the seat had before, and has again when nobody on the list needs it. */
  own: Belongings;
  /** Worn for this turn only, since another seat has their own. */
  lentHeroId: HeroId | null;
}

export interface Turns {
  /** How many have been had. */
  count: number;
  /** The ids of those whose turn the running match is. */
  underWay: string[] | null;
  /** A turn is over, and the next is called once its results have been seen. */
  isChangeDue: boolean;
}

export const newTurns = (): Turns => ({ count: 0, underWay: null, isChangeDue: false });

/** Which person a seat is now. A bot is none, and nor is a seat that nobody on the list has. */
export function personOf({ people }: Pick<Session, "people">, { turn }: Pick<Seat, "turn">): Person | undefined {
  return turn ? people.find(({ id }) => id === turn.personId) : undefined;
}

export function seatHeldBy({ seats }: Session, { id }: Person): Seat | undefined {
  return seats.find(({ turn }) => turn?.personId === id);
}

export function personNamed({ people }: Session, name: string): Person | undefined {
  return people.find((person) => readsAlike(person.name, name));
}

/** Those who take turns: everyone who is here, but for those with a device of their own. */
export function sharers({ people }: Session): Person[] {
  return people.filter(({ isHere, hasOwnDevice }) => isHere && !hasOwnDevice);
}

export function waitingPeople(session: Session): Person[] {
  return sharers(session).filter((person) => !seatHeldBy(session, person));
}

/** Only a friend who is far away has a screen of their own. */
export const isFarAway = ({ displays }: Session, { playerId }: Seat): boolean =>
  displays.some(({ seatId }) => seatId === playerId);

export const isPassedOn = (session: Session, seat: Seat): boolean =>
  !isFarAway(session, seat) && !personOf(session, seat)?.hasOwnDevice;

export function fewestTurns(session: Session): number {
  const turns = sharers(session).map((person) => person.turns);
  return turns.length > 0 ? Math.min(...turns) : 0;
}

/** They are due a turn, after those who already were. */
export function listPerson(session: Session, kept: KeptPerson): void {
  const lot = Math.max(0, ...session.people.map((person) => person.lot)) + 1 / MAX_PEOPLE;
  session.people.push({
    mayUseThumbs: false,
    ...kept,
    score: 0,
    isHere: true,
    turns: fewestTurns(session),
    lastTurn: null,
    lot,
  });
  session.changed = true;
}

/** The list, to keep for another party. It is plain JSON, with no secret. */
export function peopleToKeep({ people }: Session): KeptPerson[] {
  return people.map(({ id, name, heroId, assists, team, hasOwnDevice, mayUseThumbs }) => ({
    id,
    name,
    heroId,
    assists: [...assists],
    team,
    hasOwnDevice,
    ...(mayUseThumbs && { mayUseThumbs }),
  }));
}

/** Lists the people that `peopleToKeep` gave, all as here and with no points. They get devices as those come. */
export function takeKeptPeople(session: Session, kept: readonly KeptPerson[]): void {
  for (const person of kept) {
    const isListed = session.people.some(({ id }) => id === person.id) || personNamed(session, person.name);
    if (!isListed && session.people.length < MAX_PEOPLE) listPerson(session, person);
  }
}
