import { heartbeatMsFor } from "@romp/shared/input/fold";
import type { EntryMessage } from "@romp/shared/protocol/client-messages";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { hasControls, needsInvite, seatOf } from "@romp/shared/session/roster";
import type { Arrival, Session } from "@romp/shared/session/session";
import type { Client } from "colyseus";
import type { Caller } from "../network/callers.ts";
import type { ClientSocket } from "./client-socket.ts";
import { joinError } from "./inbox.ts";
import type { Services } from "./services.ts";

/** What a seat reservation holds. */
export interface Ticket {
  arrival: Arrival;
  accountToken?: string;
  /** Checked again on arrival, since a reservation can outlast a bookmark. */
  roomKeyHash?: string;
  caller: Caller;
  /** Whether the text of a failed join should end with its reason. */
  wantsReasons: boolean;
}

/** The arrival, with the account or the room that the ticket's secrets prove. */
export async function checkTicket(ticket: Ticket, services: Services): Promise<Arrival> {
  const { arrival, accountToken, roomKeyHash, wantsReasons } = ticket;
  try {
    if (roomKeyHash && arrival.role === "display")
      return { ...arrival, roomId: (await services.rooms.withKey(roomKeyHash)).id };
    return accountToken === undefined
      ? arrival
      : { ...arrival, accountId: await services.accounts.accountIdOf(accountToken) };
  } catch (error) {
    throw joinError(error, services, wantsReasons);
  }
}

/** Who a client is in its party. */
export interface Member {
  /** The rules' name for them. It outlasts the connection. */
  id: string;
  role: Arrival["role"];
  caller: Caller;
  /** False while they wait for the host, and in the audience, which has a feed of its own. */
  isLetIn: boolean;
}

export type PartyClient = Client & { userData: Member; ref: Pick<ClientSocket, "inbox" | "pacePing"> };

/** Whether a member's further create or join asks for the place that they have. */
export async function isSameEntry(
  message: EntryMessage,
  { role, caller }: Member,
  sessionId: string,
  { codes }: Services,
): Promise<boolean> {
  if (role !== (message.type === "phone:join" ? "phone" : "display")) return false;
  if (message.type === "display:create_session") return true;
  return sessionId === (await codes.partyNamedIn(message.data, caller.address)).sessionId;
}

/** Tells a member where they stand. Only this and `linksToShare` can hold a seat's token, the code or an invite. */
export function greeting(
  { id, caller, isLetIn }: Member,
  session: Session,
  code: string,
  { links, codes }: Services,
): ServerMessage {
  const place = { sessionId: session.id, sessionCode: code };
  const heartbeatMs = heartbeatMsFor(session.rules);
  const fan = session.audience.fans.get(id);
  if (fan) {
    const own = { playerId: id, token: fan.token, heartbeatMs, audience: true } as const;
    return { type: "session:joined", data: { ...place, ...own, sessionCode: session.codeHidden ? null : code } };
  }
  if (!isLetIn) return { type: "admission_pending", data: { playerId: id } };
  const seat = seatOf(session, id);
  if (seat) return { type: "session:joined", data: { ...place, playerId: id, token: seat.token, heartbeatMs } };
  if (session.adult?.playerId === id) {
    const own = { playerId: id, token: session.adult.token, heartbeatMs, inCharge: true } as const;
    return { type: "session:joined", data: { ...place, ...own } };
  }
  if (hasControls(session, id)) {
    const sessionId = needsInvite(session) ? codes.inviteTo(session.id) : session.id;
    const { displayToken } = session;
    return {
      type: "session:created",
      data: { ...place, sessionId, ...links.to(session.room?.door ?? sessionId, caller.origin), displayToken },
    };
  }
  const shown = { ...place, ...links.to(session.room?.door ?? session.id, caller.origin) };
  const hidden = { sessionId: session.id, sessionCode: null, joinUrl: null, otherJoinUrls: [] };
  return { type: "session:created", data: session.codeHidden ? hidden : shown };
}

export function linksToShare(
  { caller }: Member,
  { id, room }: Session,
  sessionCode: string,
  { links, codes }: Services,
): ServerMessage {
  const invite = room?.door ?? codes.inviteTo(id);
  const { joinUrl } = links.to(invite, caller.origin);
  const beside = (path: string): string => new URL(`../${path}`, joinUrl).href;
  return {
    type: "links",
    data: { sessionCode, joinUrl, farUrl: beside(`far/${invite}`), watchUrl: beside(`watch/${id}`) },
  };
}

/** The ids in a group. The audience is in none, so its size costs a message nothing. */
export function membersIn({ displays, seats, adult }: Session, group: "displays" | "everyone"): string[] {
  const phones = group === "displays" ? [] : adult ? [...seats, adult] : seats;
  return [...displays.map(({ id }) => id), ...phones.map(({ playerId }) => playerId)];
}
