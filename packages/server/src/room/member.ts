import { heartbeatMsFor } from "@romp/shared/input/fold";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { hasControls, seatOf } from "@romp/shared/session/roster";
import type { Arrival, Session } from "@romp/shared/session/session";
import type { Client } from "colyseus";
import type { Caller } from "../network/callers.ts";
import type { JoinLinks } from "../network/join-links.ts";
import type { Inbox } from "./inbox.ts";

/** What a seat reservation holds. */
export interface Ticket {
  arrival: Arrival;
  accountToken?: string;
  caller: Caller;
}

/** Who a client is in its party. */
export interface Member {
  /** The rules' name for them. It outlasts the connection. */
  id: string;
  role: Arrival["role"];
  caller: Caller;
  /** False while they wait for the host. */
  isLetIn: boolean;
}

export type PartyClient = Client & { userData: Member; ref: { inbox?: Inbox } };

/** Tells a member where they stand. It is the only message that can hold a token or the code. */
export function greeting(
  { id, caller, isLetIn }: Member,
  session: Session,
  code: string,
  links: JoinLinks,
): ServerMessage {
  if (!isLetIn) return { type: "admission_pending", data: { playerId: id } };
  const place = { sessionId: session.id, sessionCode: code };
  const seat = seatOf(session, id);
  if (seat) {
    const heartbeatMs = heartbeatMsFor(session.rules);
    return { type: "session:joined", data: { ...place, playerId: id, token: seat.token, heartbeatMs } };
  }
  const invite = { ...place, ...links.to(session.id, caller.origin) };
  if (hasControls(session, id))
    return { type: "session:created", data: { ...invite, displayToken: session.displayToken } };
  const hidden = { sessionId: session.id, sessionCode: null, joinUrl: null, otherJoinUrls: [] };
  return { type: "session:created", data: session.codeHidden ? hidden : invite };
}
