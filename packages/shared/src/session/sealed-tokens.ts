/** A saved party has only its tokens' hashes. Once restored, each stands in for its token until someone shows that. */
import { Refusal } from "../protocol/codes.ts";
import { seatOf } from "./roster.ts";
import type { Arrival, Session } from "./session.ts";

/** No minted token has a colon. */
const SEAL = "sha256:";

const isSealed = (token: string): boolean => token.startsWith(SEAL);

export const seal = ({ mint }: Session, token: string): string => (isSealed(token) ? token : SEAL + mint.hash(token));

function replaceToken(session: Session, sealed: string, token: string): void {
  const { seats, dozers, adult, audience } = session;
  if (session.displayToken === sealed) session.displayToken = token;
  session.removedTokens = session.removedTokens.map((removed) => (removed === sealed ? token : removed));
  for (const holder of [...seats, ...dozers, adult].flatMap((seat) => [seat, seat?.handover])) {
    if (holder?.token === sealed) holder.token = token;
  }
  const fan = audience.known.get(sealed);
  if (!fan) return;
  fan.token = token;
  audience.known.delete(sealed);
  audience.known.set(token, fan);
}

/** Before an arrival is placed. Whoever has read the database has a hash to show, and it opens nothing. */
export function unseal(session: Session, arrival: Arrival): void {
  if (session.restoredAtMs === null) return;
  for (const shown of [arrival.token, arrival.role === "phone" ? arrival.handover : arrival.seatToken]) {
    if (shown === undefined) continue;
    if (isSealed(shown)) throw Refusal.of("INVALID_TOKEN", "seatGone");
    replaceToken(session, seal(session, shown), shown);
  }
}

/** After it. Someone who was known by their device alone is given a new token, since nobody can tell them the old. */
export function renewIfSealed(session: Session, memberId: string): void {
  const adult = session.adult?.playerId === memberId ? session.adult : undefined;
  const token = (seatOf(session, memberId) ?? adult ?? session.audience.fans.get(memberId))?.token;
  if (token && isSealed(token)) replaceToken(session, token, session.mint.token());
}
