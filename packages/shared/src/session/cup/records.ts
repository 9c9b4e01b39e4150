/** The Cup's points, and the facts that its awards are drawn from. */

import type { ServerMessages } from "../../protocol/server-messages.ts";
import { seatHeldBy, waitingPeople } from "../group/people.ts";
import type { Seat, Session } from "../session.ts";
import { type Cup, type CupRecord, pointsFactor } from "./cup.ts";

/** Anyone with a row in the standings. */
type Competitor = Pick<Seat, "playerId" | "turn" | "deviceKey" | "name" | "heroId" | "shade" | "bot">;

const keyOf = ({ playerId, turn }: Pick<Seat, "playerId" | "turn">): string => turn?.personId ?? playerId;

/** Those seated, and those on the list who are here with no seat, who go by their person id. */
export function competitors(session: Session): Competitor[] {
  const seatless = { turn: null, deviceKey: null, shade: 0, bot: null } as const;
  const others = session.people.filter((person) => person.isHere && !seatHeldBy(session, person));
  return [...session.seats, ...others.map(({ id, name, heroId }) => ({ ...seatless, playerId: id, name, heroId }))];
}

export function recordOf(cup: Cup, competitor: Competitor): CupRecord {
  const key = keyOf(competitor);
  // A person's record must not go with the device.
  const deviceKey = competitor.turn ? null : competitor.deviceKey;
  cup.records[key] ??= { deviceKey, points: 0, results: [], weight: 0, jumps: 0, ducks: 0, runningMs: 0, goodPicks: 0 };
  return cup.records[key];
}

/** When people take turns, whoever has played fewer rounds than the most gets their own average for each. */
export function cupPointsOf(cup: Cup | null, competitor: Pick<Seat, "playerId" | "turn">): number {
  const { points = 0, weight = 0 } = cup?.records[keyOf(competitor)] ?? {};
  return cup?.fullWeight && weight > 0 ? Math.round((points * cup.fullWeight) / weight) : points;
}

/** Equal points share a place. */
export function cupPlaceOf(session: Session, cup: Cup, competitor: Competitor): number {
  return 1 + competitors(session).filter((other) => cupPointsOf(cup, other) > cupPointsOf(cup, competitor)).length;
}

/** What one player did in one tick of a round. */
export function countMoves(cup: Cup, seat: Seat, dtMs: number): void {
  const record = recordOf(cup, seat);
  const { state, oneShots } = seat.input;
  if (state.running) record.runningMs += dtMs;
  if (oneShots.includes("jump")) record.jumps++;
  if (oneShots.includes("duck")) record.ducks++;
}

export function scoreRound(session: Session, cup: Cup, { game, standings }: ServerMessages["game:over"]): void {
  const finishers = session.seats.flatMap((seat) => {
    const standing = standings.find(({ playerId }) => playerId === seat.playerId);
    return standing ? { seat, ...standing } : [];
  });
  for (const { seat, points } of finishers) {
    recordOf(cup, seat).points += points;
    recordOf(cup, seat).weight += pointsFactor(cup);
  }
  if (cup.fullWeight !== null || waitingPeople(session).length > 0) {
    cup.fullWeight = Math.max(0, ...Object.values(cup.records).map(({ weight }) => weight));
  }
  for (const { seat, place, didNothing } of finishers) {
    const beaten = standings.filter((other) => other.place > place).length;
    const cupPlace = cupPlaceOf(session, cup, seat);
    recordOf(cup, seat).results.push({ game, place, field: standings.length, beaten, didNothing, cupPlace });
  }
  cup.roundsScored++;
}

/** A new seat takes over the record of one that its device gave up. */
export function reclaimRecord({ cup }: Session, { playerId, deviceKey }: Seat): void {
  if (!cup || deviceKey === null) return;
  const found = Object.entries(cup.records).find(([, record]) => record.deviceKey === deviceKey);
  if (!found) return;
  delete cup.records[found[0]];
  cup.records[playerId] = found[1];
}

/** A person whom the host removes comes back as a newcomer, and a bot that was filling in is not replaced. */
export function strikeOff({ cup, seats }: Session, { playerId, fillsIn }: Seat): void {
  const record = cup?.records[playerId];
  if (record) record.deviceKey = null;
  if (cup && fillsIn) cup.field = Math.min(cup.field, seats.length - 1);
}
