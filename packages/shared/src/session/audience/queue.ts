/** From the audience to a seat. */
import { nameAtDoor } from "../admission.ts";
import { connectSeat, seatDozer, seatNewcomer } from "../entry.ts";
import { setAccount } from "../identity.ts";
import { isMatchUnderWay } from "../roster.ts";
import type { Session } from "../session.ts";
import { type Fan, nextInLine, removeFan } from "./audience.ts";
import { hasSeatFor } from "./membership.ts";

/** A locked party seats nobody new, so only someone who has had a seat moves up. */
function nextToSit({ admission, audience, dozers }: Session): Fan | undefined {
  if (admission !== "locked") return nextInLine(audience);
  return dozers
    .flatMap(({ playerId }) => audience.fans.get(playerId) ?? [])
    .filter((fan) => audience.queue.has(fan) && !audience.away.has(fan))
    .sort((one, other) => Number(one.place) - Number(other.place))[0];
}

function sitDown(session: Session, fan: Fan, nowMs: number): void {
  const { id, token, arrival } = fan;
  const former = session.dozers.find(({ playerId }) => playerId === id);
  removeFan(session.audience, fan);
  if (!former)
    return seatNewcomer(session, { playerId: id, token, name: nameAtDoor(session, arrival) }, arrival, nowMs);
  seatDozer(session, former, nowMs);
  setAccount(session, former, arrival.accountId ?? null, nowMs);
  connectSeat(session, former, nowMs);
}

/** Between games, each free seat goes to whoever has waited longest. */
export function seatTheQueue(session: Session, nowMs: number): void {
  while (session.audience.queue.size > 0 && !isMatchUnderWay(session) && hasSeatFor(session, {}, nowMs)) {
    const fan = nextToSit(session);
    if (!fan) return;
    sitDown(session, fan, nowMs);
  }
}
