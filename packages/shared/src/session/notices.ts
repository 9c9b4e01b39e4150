/** What the rules ask of the outside world. */
import type { InputState } from "../input/input-state.ts";
import type { CloseCode } from "../protocol/codes.ts";
import type { ServerMessage, ServerMessages, ServerMessageType } from "../protocol/server-messages.ts";
import type { Outcome } from "./progress/logbooks.ts";

/** A player's or display's id, or a group. Applicants are in no group. */
export type Recipient = { id: string } | "displays" | "everyone";

export type Notice =
  | { kind: "message"; to: Recipient; message: ServerMessage }
  /** Tell this member who they are, and start sending them the session. */
  | { kind: "welcome"; id: string }
  /** Tell this host the links to share. */
  | { kind: "links"; id: string }
  /** Save the party as a room, for this host. */
  | { kind: "saveRoom"; id: string; name: string }
  | { kind: "close"; id: string; code: CloseCode; reason: string; farewell?: ServerMessage }
  | { kind: "edge"; playerId: string; state: InputState }
  /** The world has changed in a way that should not wait for the autosave, or `atOnce` for anything. */
  | { kind: "save"; atOnce?: boolean }
  | { kind: "progress"; profileId: string; outcome: Outcome }
  | { kind: "log"; level: "info" | "warn" | "error"; text: string; playerId?: string; error?: unknown };

export function tell<Type extends ServerMessageType>(
  { outbox }: { outbox: Notice[] },
  to: Recipient,
  type: Type,
  data: ServerMessages[Type],
): void {
  outbox.push({ kind: "message", to, message: { type, data } as ServerMessage });
}
