/** What keeps a Cup fair when people take turns. */
import { CUP_OPTIONS } from "../../protocol/cup.ts";
import type { Session } from "../session.ts";
import { sharedSeats } from "./line.ts";
import { seatHeldBy, sharers } from "./people.ts";

export const MOST_ROUNDS = 20;

/** Unless it is by the clock, a Cup has rounds enough for everyone to play one. Once under way, it only grows. */
export function stretchCup(session: Session, nowMs: number): void {
  const { cup, options } = session;
  if (!cup || session.clockPlan || cup.stage === "round" || cup.stage === "finale") return;
  const devices = sharedSeats(session, nowMs).filter((seat) => seat.turn).length;
  const unplayed = sharers(session).filter(({ id }) => !cup.records[id]?.results.length);
  // Someone who has a device has had their chance, and one who never plays must not keep the Cup going.
  const stillDue = unplayed.filter((person) => (person.lastTurn ?? 0) <= session.turns.count - cup.roundsScored);
  const isShort = devices > 0 && stillDue.some((person) => !seatHeldBy(session, person));
  const needed = isShort ? Math.min(MOST_ROUNDS, cup.roundsScored + Math.ceil(stillDue.length / devices)) : 0;
  const rounds = Math.max(
    needed,
    cup.roundsScored === 0 ? Number(options.rounds ?? CUP_OPTIONS.rounds[0]) : cup.rounds,
  );
  if (rounds !== cup.rounds) session.changed = true;
  cup.rounds = rounds;
}
