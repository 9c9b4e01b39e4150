import type { CupStanding } from "../../protocol/cup.ts";
import { tell } from "../notices.ts";
import { isPerson } from "../roster.ts";
import type { Session } from "../session.ts";
import { giveAwards, ownCount } from "./awards.ts";
import { isTogether } from "./clock/run.ts";
import { type Cup, enterStage } from "./cup.ts";
import { competitors, cupPlaceOf, cupPointsOf, recordOf } from "./records.ts";

/** Then the lobby comes back, ready for another Cup. */
export const FINALE_MS = 60_000;

function finalStandings(session: Session, cup: Cup): CupStanding[] {
  const seated = competitors(session).map((seat) => ({
    seat,
    record: recordOf(cup, seat),
    finalPlace: cupPlaceOf(session, cup, seat),
    isPerson: seat.bot === null,
  }));
  const gone = Object.values(cup.records).flatMap((record) =>
    seated.some((it) => it.record === record) ? [] : { record, finalPlace: null, isPerson: false },
  );
  const awards = giveAwards([...seated, ...gone], cup.roundsScored);
  return seated
    .map((contender) => {
      const { playerId, name, heroId, shade } = contender.seat;
      const award = isTogether(cup) && contender.isPerson ? ownCount(contender) : (awards.get(contender) ?? null);
      const [place, points] = [contender.finalPlace, cupPointsOf(cup, contender.seat)];
      const personId = contender.seat.turn?.personId ?? session.people.find(({ id }) => id === playerId)?.id;
      return {
        playerId,
        ...(personId && { personId }),
        place,
        points,
        name,
        heroId,
        ...(shade > 0 && { shade }),
        award,
      };
    })
    .sort((one, other) => one.place - other.place);
}

/** The session must be showing results. */
export function openFinale(session: Session, cup: Cup, nowMs: number): void {
  enterStage(cup, "finale", nowMs);
  cup.standings = finalStandings(session, cup);
  // From here Ready means "Again", which nobody has asked for yet.
  for (const seat of session.seats.filter(isPerson)) seat.ready = false;
  session.deadlineMs = nowMs + FINALE_MS;
  tell(session, "everyone", "cup:over", { standings: cup.standings });
}
