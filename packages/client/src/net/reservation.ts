/** The HTTP half of a join. It needs no Colyseus code, so a phone can begin it while that is still downloading. */
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import type { SeatReservation } from "colyseus.js";
import { api } from "./api.ts";

type EntryType = "display:create_session" | "display:join" | "phone:join";

/** A way into a party, as the message that /ws would be sent. */
export type Entry = { [Type in EntryType]: { type: Type; data: ClientMessages[Type] } }[EntryType];

const early = new Map<string, Promise<SeatReservation>>();

function ask({ type, data }: Entry): Promise<SeatReservation> {
  if (type === "display:create_session")
    return api("/matchmake/create/party", { method: "POST", body: { ...data, reasons: true } });
  const { sessionId, ...options } = data;
  const body = type === "display:join" ? { role: "display", ...options } : options;
  return api(`/matchmake/joinById/${sessionId}`, { method: "POST", body: { ...body, reasons: true } });
}

/** A reservation holds no seat, so an unused one costs nothing. Resolves once it is answered, one way or the other. */
export function reserveEarly(entry: Entry): Promise<unknown> {
  const answer = ask(entry);
  early.set(JSON.stringify(entry), answer);
  return Promise.allSettled([answer]);
}

export function reserve(entry: Entry): Promise<SeatReservation> {
  const answer = early.get(JSON.stringify(entry)) ?? ask(entry);
  early.clear();
  return answer;
}
