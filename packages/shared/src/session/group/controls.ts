/** What the host can do to the list of people, and how a player says who they are. */
import type { HostMessage } from "../../protocol/client-messages.ts";
import { Refusal } from "../../protocol/codes.ts";
import { MAX_PEOPLE } from "../../protocol/group.ts";
import { groupHostMessages } from "../../protocol/group-messages.ts";
import { readsAlike } from "../../protocol/typed-text.ts";
import { setName } from "../naming.ts";
import { namedSeat, seatOf } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import { takeBack } from "./hand-over.ts";
import { setInCharge } from "./in-charge.ts";
import { countTurn, levelTurns } from "./line.ts";
import { listPerson, newTurns, type Person, personNamed, seatHeldBy, sharers, waitingPeople } from "./people.ts";
import { changeTurns, mayBe, moveTo } from "./turns.ts";

type GroupMessage = Extract<HostMessage, { type: keyof typeof groupHostMessages }>;
type Edit = Extract<GroupMessage, { type: "edit_person" }>["data"];

export const isForGroup = (message: HostMessage): message is GroupMessage => message.type in groupHostMessages;

function listed({ people }: Session, personId: string): Person {
  const person = people.find(({ id }) => id === personId);
  if (!person) throw Refusal.of("NOT_IN_SESSION", "noSuchPerson");
  return person;
}

function refuseIfPlaying(seat: Seat | undefined): void {
  if (seat?.playing) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
}

function addPeople(session: Session, names: readonly string[]): void {
  const fresh = names.filter(
    (name, index) => !personNamed(session, name) && names.findIndex((other) => readsAlike(other, name)) === index,
  );
  if (session.people.length + fresh.length > MAX_PEOPLE) {
    throw Refusal.of("SESSION_FULL", "tooManyPeople", { max: MAX_PEOPLE });
  }
  for (const name of names) {
    const known = personNamed(session, name);
    if (known) known.isHere = true;
    else
      listPerson(session, { id: session.mint.id(), name, heroId: null, assists: [], team: null, hasOwnDevice: false });
  }
}

function editPerson(session: Session, { personId, name, isHere, isGentle, hasOwnDevice, team }: Edit): void {
  const person = listed(session, personId);
  const seat = seatHeldBy(session, person);
  if (isHere === false || isGentle !== undefined) refuseIfPlaying(seat);
  if (name !== undefined && (personNamed(session, name) ?? person) !== person) {
    throw Refusal.of("INVALID_PAYLOAD", "nameListed", { name });
  }
  const edited = seat ?? person;
  if (name !== undefined && seat) setName(session, seat, name);
  else edited.name = name ?? edited.name;
  if (team !== undefined) edited.team = team;
  if (isGentle !== undefined) edited.assists = edited.assists.filter((assist) => assist !== "gentle");
  if (isGentle) edited.assists.push("gentle");
  levelTurns(session);
  person.isHere = isHere ?? person.isHere;
  person.hasOwnDevice = hasOwnDevice ?? person.hasOwnDevice;
  if (seat && !person.isHere) takeBack(session, seat);
}

function removePeople(session: Session, people: readonly Person[]): void {
  const seats = people.flatMap((person) => seatHeldBy(session, person) ?? []);
  for (const seat of seats) refuseIfPlaying(seat);
  for (const seat of seats) takeBack(session, seat);
  session.people = session.people.filter((person) => !people.includes(person));
  if (session.people.length > 0) return;
  session.turns = newTurns();
  for (const seat of session.seats) seat.deviceNumber = null;
}

function nextTurn(session: Session, nowMs: number): void {
  if (session.play || session.result) throw Refusal.of("WRONG_PHASE", "turnsChangeBetweenGames");
  if (waitingPeople(session).length === 0) throw Refusal.of("WRONG_PHASE", "nobodyWaiting");
  const holders = sharers(session).filter((person) => seatHeldBy(session, person));
  countTurn(session, holders);
  changeTurns(session, nowMs);
}

export function controlGroup(session: Session, memberId: string, { type, data }: GroupMessage, nowMs: number): void {
  switch (type) {
    case "set_in_charge":
      // A room would keep it, and so make one day's host the host of every day.
      if (session.room && seatOf(session, memberId)) throw Refusal.of("NOT_HOST", "screenSetsInCharge");
      return setInCharge(session, data.inCharge, data.playerId ?? memberId, nowMs);
    case "set_player_team":
      namedSeat(session, data.playerId).team = data.team;
      return;
    case "add_people":
      return addPeople(session, data.names);
    case "edit_person":
      return editPerson(session, data);
    case "remove_person":
      return removePeople(session, [listed(session, data.personId)]);
    case "clear_people":
      return removePeople(session, session.people);
    case "next_turn":
      return nextTurn(session, nowMs);
  }
}

export function claimPerson(session: Session, seat: Seat, personId: string, nowMs: number): void {
  const person = listed(session, personId);
  if (seat.turn?.personId !== personId) {
    refuseIfPlaying(seat);
    if (seat.turn?.state === "settled" || !mayBe(session, seat, person)) {
      throw Refusal.of("FORBIDDEN", "notTheirTurn", { name: person.name });
    }
    moveTo(session, seat, person, nowMs);
  }
  if (seat.turn?.state === "called") seat.turn.state = "answered";
}

/** Each kind is numbered apart. */
export function setDevice(seat: Seat, device: Seat["device"]): void {
  if (device !== seat.device) Object.assign(seat, { device, deviceNumber: null });
}
