/** The Cup's points, and the facts that its awards are drawn from. */
import type { ServerMessages } from "../../protocol/server-messages.ts";
import type { Seat, Session } from "../session.ts";
import type { Cup, CupRecord } from "./cup.ts";

export function recordOf(cup: Cup, { playerId, deviceKey }: Seat): CupRecord {
  cup.records[playerId] ??= { deviceKey, points: 0, results: [], jumps: 0, ducks: 0, runningMs: 0, goodPicks: 0 };
  return cup.records[playerId];
}

export const cupPointsOf = (cup: Cup | null, { playerId }: Seat): number => cup?.records[playerId]?.points ?? 0;

/** Among those seated. Equal points share a place. */
export function cupPlaceOf({ seats }: Session, cup: Cup, seat: Seat): number {
  return 1 + seats.filter((other) => cupPointsOf(cup, other) > cupPointsOf(cup, seat)).length;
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
  for (const { seat, points } of finishers) recordOf(cup, seat).points += points;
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
