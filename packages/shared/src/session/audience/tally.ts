/** Turns what the audience has done into a few numbers, at a pace that does not depend on its size. */
import type { AudienceTally } from "../../protocol/audience.ts";
import { tell } from "../notices.ts";
import type { Session } from "../session.ts";
import { type Audience, presentCount, setBallot } from "./audience.ts";
import { forgetLongAbsent } from "./membership.ts";

export const TALLY_EVERY_MS = 500;
/** A new count is a `lobby_update` for every player, so it waits longer. */
export const COUNT_EVERY_MS = 1000;
const BACKED_SHOWN = 3;

/** Votes last only while their game is on offer. */
export function dropStaleVotes({ audience, cup }: Session): void {
  const isStale = (gameId: string): boolean => !cup?.choices.includes(gameId);
  if (audience.votes.size === 0 || ![...audience.votes.keys()].some(isStale)) return;
  for (const [fan, gameId] of audience.ballots) if (isStale(gameId)) setBallot(audience, fan, null);
}

/** The votes and the backers as they stand. */
export function standingTally({ audience, seats }: Session): AudienceTally {
  const backed = seats
    .map(({ playerId }) => ({ playerId, count: audience.backers.get(playerId) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
  return { cheers: {}, votes: Object.fromEntries(audience.votes), backed: backed.slice(0, BACKED_SHOWN) };
}

function tellTally(session: Session): void {
  const { audience } = session;
  const { votes, backed } = standingTally(session);
  const told = JSON.stringify([votes, backed]);
  if (told === audience.told && Object.keys(audience.cheers).length === 0) return;
  tell(session, "displays", "audience:tally", { cheers: audience.cheers, votes, backed });
  Object.assign(audience, { told, cheers: {} });
}

function numberQueue(audience: Audience): void {
  let place = 0;
  for (const fan of audience.queue) fan.place = ++place;
  audience.isQueueNumbered = true;
}

export function countAudience(session: Session, nowMs: number): void {
  const { audience } = session;
  const count = presentCount(audience);
  if (count !== audience.shown && nowMs - audience.shownAtMs >= COUNT_EVERY_MS) {
    Object.assign(audience, { shown: count, shownAtMs: nowMs });
    session.changed = true;
  }
  if (nowMs - audience.talliedAtMs < TALLY_EVERY_MS) return;
  audience.talliedAtMs = nowMs;
  forgetLongAbsent(session, nowMs);
  if (!audience.isQueueNumbered) numberQueue(audience);
  tellTally(session);
}
