import { matchMaker } from "colyseus";
import { every } from "../clock.ts";
import type { PartyRoom } from "./party-room.ts";
import type { Services } from "./services.ts";

const CHECK_MS = 2000;

/** When this machine's addresses change, greets every display again with its new link. Returns how to stop. */
export function followNetwork({ clock, links, log }: Services): () => void {
  const current = (): string => links.bases("http://localhost").join(" ");
  let known = current();

  async function check(): Promise<void> {
    const addresses = current();
    if (addresses === known) return;
    known = addresses;
    log.info({ addresses }, "This machine's network changed");
    for (const { roomId } of await matchMaker.query({ processId: matchMaker.processId })) {
      const session = (matchMaker.getLocalRoomById(roomId) as PartyRoom | undefined)?.session;
      session?.outbox.push(...session.displays.map(({ id }) => ({ kind: "welcome" as const, id })));
    }
  }

  return every(
    clock,
    CHECK_MS,
    () => void check().catch((err: unknown) => log.warn({ err }, "Join links were not renewed")),
  );
}
