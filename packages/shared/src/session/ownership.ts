/** What a party does when its world's name or owner changes, or someone's sign-in ends. */
import { CLOSE } from "../protocol/codes.ts";
import { setAccount } from "./identity.ts";
import { changeCharacter, sendScene } from "./play.ts";
import { drop } from "./presence.ts";
import { isConnected } from "./roster.ts";
import type { Session, World } from "./session.ts";

export function retitleWorld(session: Session, title: Pick<World, "name" | "ownerId">, nowMs: number): void {
  if (!session.world) return;
  const isClaimed = title.ownerId !== session.world.ownerId;
  Object.assign(session.world, title);
  session.changed = true;
  if (!isClaimed) return;
  for (const seat of session.seats) {
    if (seat.playerId !== session.ownerId && seat.accountId !== title.ownerId) continue;
    changeCharacter(session, seat, nowMs);
    sendScene(session, seat.playerId, nowMs);
  }
}

/** Those who could take a seat with no further check of their sign-in. */
function unseated({ dozers, applicants, audience }: Session): { accountId?: string | null }[] {
  return [...dozers, ...[...applicants, ...audience.fans.values()].map(({ arrival }) => arrival)];
}

export function accountsIn(session: Session): string[] {
  return [...session.seats, ...unseated(session)].flatMap(({ accountId }) => accountId ?? []);
}

/**
 * A seat does not know which token signed it in, so each of the account's is signed out and asked to connect again.
 * The phone that holds the new token is then signed in by it.
 */
export function endSignIns(session: Session, accountId: string, nowMs: number): void {
  for (const dozer of session.dozers) if (dozer.accountId === accountId) dozer.accountId = null;
  for (const waiting of unseated(session)) if (waiting.accountId === accountId) delete waiting.accountId;
  for (const seat of session.seats.filter((it) => it.accountId === accountId)) {
    setAccount(session, seat, null, nowMs);
    if (!isConnected(seat)) continue;
    session.outbox.push({ kind: "close", id: seat.playerId, code: CLOSE.tryAgain, reason: "Sign-in ended" });
    drop(session, seat.playerId, nowMs);
  }
}
