import { accountsIn, endSignIns } from "@romp/shared/session/ownership";
import { matchMaker } from "colyseus";
import { every } from "../clock.ts";
import type { PartyRoom } from "./party-room.ts";
import type { Services } from "./services.ts";

export const SIGN_IN_CHECK_MS = 5000;

/** Signs out the seats of an account that has a new password or is gone, whoever did that. Returns how to stop. */
export function followSignIns({ accounts, clock, log }: Services): () => void {
  let isChecking = false;

  async function check(): Promise<void> {
    if (!accounts.signIns.isInUse) return;
    const listings = await matchMaker.query({ processId: matchMaker.processId });
    const sessions = listings.flatMap(
      ({ roomId }) => (matchMaker.getLocalRoomById(roomId) as PartyRoom | undefined)?.session ?? [],
    );
    for (const accountId of await accounts.signIns.takeEnded([...new Set(sessions.flatMap(accountsIn))])) {
      for (const session of sessions) endSignIns(session, accountId, clock.now());
    }
  }

  return every(clock, SIGN_IN_CHECK_MS, async () => {
    if (isChecking) return;
    isChecking = true;
    // Whatever is down has louder ways to say so.
    await check().catch((err: unknown) => log.debug({ err }, "Sign-ins were not checked"));
    isChecking = false;
  });
}
