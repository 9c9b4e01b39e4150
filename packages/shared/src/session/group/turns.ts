/** Gives each device a person, and passes it on after each game. */
import { distinctName } from "../../protocol/typed-text.ts";
import { hasReadyPerson, makeUpNumbers } from "../countdown.ts";
import { isBetweenRounds } from "../cup/cup.ts";
import { enterPhase } from "../phase.ts";
import { canPlay, isConnected, isMatchUnderWay, isPerson, isPresentPerson } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import { copyBack, giveEveryoneAHero, handTo, mergeInto, takeBack } from "./hand-over.ts";
import { countTurn, mostDue, sharedSeats } from "./line.ts";
import {
  isFarAway,
  isPassedOn,
  type Person,
  personNamed,
  personOf,
  seatHeldBy,
  sharers,
  waitingPeople,
} from "./people.ts";
import { stretchCup } from "./shared-cup.ts";

/** Each has the lowest number that is free among its kind, for as long as it has its seat. */
function numberDevices(session: Session): void {
  const seats = session.seats.filter(isPerson);
  for (const seat of seats) {
    const holder = (number: number): Seat | undefined =>
      seats.find((other) => other.device === seat.device && other.deviceNumber === number);
    if (seat.deviceNumber !== null && holder(seat.deviceNumber) === seat) continue;
    let number = 1;
    while (holder(number)) number++;
    seat.deviceNumber = number;
    session.changed = true;
  }
}

/** Whether this seat can be this person without their jumping the line, or anyone losing a seat that they have taken. */
export function mayBe(session: Session, seat: Seat, person: Person): boolean {
  const held = seatHeldBy(session, person);
  if (held) return held.turn?.state === "called";
  const rivals = [personOf(session, seat) ?? [], waitingPeople(session)].flat();
  return person.isHere && (person.hasOwnDevice || rivals.every(({ turns }) => turns >= person.turns));
}

/** Any seat that they had is left with nobody. */
export function moveTo(session: Session, seat: Seat, person: Person, nowMs: number): void {
  const held = seatHeldBy(session, person);
  if (held) takeBack(session, held);
  takeBack(session, seat);
  if (personNamed(session, seat.name) === person) mergeInto(session, seat, person);
  handTo(session, seat, person, nowMs);
}

/** A device goes to the person whose name it has if it can, and otherwise to whoever is most due. */
function fillDevices(session: Session, nowMs: number): void {
  const vacant = (): Seat[] => session.seats.filter((seat) => isPresentPerson(seat) && !seat.turn && !seat.playing);
  for (const seat of vacant()) {
    const namesake = personNamed(session, seat.name);
    if (!namesake || !mayBe(session, seat, namesake)) continue;
    const { ready } = seat;
    moveTo(session, seat, namesake, nowMs);
    // It is their own, and they are holding it.
    if (seat.turn && (namesake.hasOwnDevice || waitingPeople(session).length <= vacant().length)) {
      seat.turn.state = "settled";
      seat.ready = ready && seat.heroId !== null;
    }
  }
  for (const seat of vacant()) {
    const waiting = isPassedOn(session, seat) ? waitingPeople(session) : [];
    const holders = waiting.length > 0 ? sharers(session).filter((person) => !waiting.includes(person)) : [];
    const [person] = mostDue(session, waiting, 1, holders);
    if (person) moveTo(session, seat, person, nowMs);
  }
}

/** A seat that could not be the person whose name it has gets a number, as any second Ivy does. */
function numberNamesakes(session: Session): void {
  for (const seat of session.seats) {
    const namesake = !seat.turn && !seat.playing && personNamed(session, seat.name);
    if (!namesake || !seatHeldBy(session, namesake)) continue;
    seat.name = distinctName(seat.name, [...session.people, ...session.seats]);
    session.changed = true;
  }
}

/** A seat is known to be far away only once its screen has come, by when someone in the room may have been called to it. */
function keepFarDevices(session: Session): void {
  for (const seat of session.seats) {
    const person = personOf(session, seat);
    if (!person || person.hasOwnDevice || !isFarAway(session, seat)) continue;
    if (seat.turn?.state === "called" && personNamed(session, seat.turn.own.name) !== person) takeBack(session, seat);
    else person.hasOwnDevice = true;
    session.changed = true;
  }
}

/** It was other people who were ready for it. A card needs no Ready, and waits instead. */
function callOffStart(session: Session, nowMs: number): void {
  if (!session.countdown || isBetweenRounds(session.cup)) return;
  enterPhase(session, "lobby", nowMs);
  makeUpNumbers(session, nowMs);
}

/** Whoever is due again keeps the device that they have. */
export function changeTurns(session: Session, nowMs: number): void {
  const { seats, rules } = session;
  session.turns.isChangeDue = false;
  // With a device each, a phone that has only locked itself stays its owner's.
  const isStranded = (seat: Seat): boolean =>
    seat.turn !== null && isPassedOn(session, seat) && nowMs - (seat.awaySinceMs ?? nowMs) >= rules.lobbyHoldMs;
  if (waitingPeople(session).length === 0 && !seats.some(isStranded)) return;
  const devices = sharedSeats(session, nowMs);
  const due = mostDue(session, sharers(session), devices.length);
  const lastHolders = new Map(seats.map((seat) => [seat, personOf(session, seat)?.name]));
  for (const seat of seats) {
    const isKept = devices.includes(seat) && due.some(({ id }) => id === seat.turn?.personId);
    if (!isKept && isPassedOn(session, seat)) takeBack(session, seat);
  }
  const called = due.filter((person) => !seatHeldBy(session, person));
  for (const [index, seat] of devices.filter(({ turn }) => !turn).entries()) {
    const person = called[index];
    if (person) moveTo(session, seat, person, nowMs);
    if (seat.turn) seat.turn.from = lastHolders.get(seat) ?? null;
  }
  if (called.length > 0) callOffStart(session, nowMs);
}

/** A turn counts for whoever could have played a match that was finished, so that nobody holds a device by sitting out. */
function followMatch(session: Session): void {
  const { turns, seats, game, result } = session;
  if (isMatchUnderWay(session)) {
    if (!turns.underWay) giveEveryoneAHero(session);
    turns.underWay ??= seats.flatMap((seat) =>
      seat.turn && (seat.playing || (isConnected(seat) && canPlay(game, seat))) ? seat.turn.personId : [],
    );
    return;
  }
  const { underWay } = turns;
  turns.underWay = null;
  if (!underWay || !result?.completed) return;
  const stayed = session.people.filter((person) => underWay.includes(person.id) && seatHeldBy(session, person));
  countTurn(session, stayed);
  turns.isChangeDue = true;
}

export function runTurns(session: Session, nowMs: number): void {
  if (session.people.length === 0) return;
  for (const seat of session.seats) {
    copyBack(session, seat);
    if (!seat.turn || seat.turn.state === "settled" || !(seat.ready || seat.playing)) continue;
    seat.turn.state = "settled";
    session.changed = true;
  }
  keepFarDevices(session);
  followMatch(session);
  // The results belong to those who played, so they keep the devices until those are over.
  if (session.turns.isChangeDue && !session.result && !session.play) changeTurns(session, nowMs);
  fillDevices(session, nowMs);
  if (!hasReadyPerson(session)) callOffStart(session, nowMs);
  numberNamesakes(session);
  numberDevices(session);
  stretchCup(session, nowMs);
}
