import type { ListedPerson, SlotTurn } from "../../protocol/group.ts";
import { cupPointsOf } from "../cup/records.ts";
import { isPresentPerson } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import { mostDue } from "./line.ts";
import { isPassedOn, seatHeldBy, waitingPeople } from "./people.ts";

export const NO_TURN: SlotTurn = {
  personId: null,
  turnState: null,
  takenOverFrom: null,
  device: "phone",
  deviceNumber: null,
};

export function describeTurn({ turn, device, deviceNumber }: Seat): SlotTurn {
  const held = turn && { personId: turn.personId, turnState: turn.state, takenOverFrom: turn.from };
  return { ...NO_TURN, ...held, device, deviceNumber };
}

export function describePeople(session: Session): ListedPerson[] {
  if (session.people.length === 0) return [];
  const devices = session.seats.filter((seat) => isPresentPerson(seat) && isPassedOn(session, seat)).length;
  const next = mostDue(session, waitingPeople(session), devices);
  return session.people.map((person) => {
    const { id, name, heroId, assists, team, isHere, hasOwnDevice, turns, score } = person;
    const cupPoints = cupPointsOf(session.cup, { playerId: id, turn: null });
    return {
      personId: id,
      name,
      heroId,
      isGentle: assists.includes("gentle"),
      team,
      isHere,
      hasOwnDevice,
      playerId: seatHeldBy(session, person)?.playerId ?? null,
      isNext: next.includes(person),
      turns,
      score,
      cupPoints,
      evenedPoints: cupPoints - (session.cup?.records[id]?.points ?? 0),
    };
  });
}
