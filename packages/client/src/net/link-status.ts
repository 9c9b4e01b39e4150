import { CLOSE, type ErrorCode, type Refusal } from "@romp/shared/protocol/codes";
import { linkWords } from "../words/link.ts";

export type ClosedReason = "left" | "replaced" | "removed" | "idle" | "ended" | "not_admitted" | "refused";

/** A link is in exactly one of these, which is why a page never shows two overlays. */
export type LinkStatus =
  | { state: "connecting" }
  | { state: "online" }
  /** Retrying by itself. `cause` is why the last try failed, in words for people. */
  | { state: "reconnecting"; serverStopped: boolean; cause?: string; neverJoined?: boolean }
  /** Turned away for now, and retrying by itself. `message` is the server's reason. */
  | { state: "waiting"; code: ErrorCode; message: string }
  /** Connected, until the host lets it in or turns it away. */
  | { state: "knocking" }
  /** Stays so until `connect` is called again. */
  | { state: "closed"; reason: ClosedReason; message?: string };

const CLOSED_BY: Record<number, ClosedReason> = {
  [CLOSE.replaced]: "replaced",
  [CLOSE.removed]: "removed",
  [CLOSE.idle]: "idle",
  [CLOSE.sessionEnded]: "ended",
  [CLOSE.notAdmitted]: "not_admitted",
};

export function statusAfterClose(code: number): LinkStatus {
  const reason = CLOSED_BY[code];
  return reason ? { state: "closed", reason } : { state: "reconnecting", serverStopped: code === CLOSE.serverStopping };
}

export function statusAfterRefusal({ code, message, reason }: Refusal, before: LinkStatus): LinkStatus {
  if (reason === "removedByHost") return { state: "closed", reason: "removed" };
  switch (code) {
    case "SESSION_NOT_FOUND":
      return before.state === "reconnecting" && before.serverStopped
        ? { state: "closed", reason: "ended", message: linkWords.serverBack() }
        : { state: "closed", reason: "ended" };
    case "GAME_STARTED":
    case "SESSION_FULL":
    case "NOT_ADMITTED":
    case "SERVER_FULL":
    case "RATE_LIMITED":
      return { state: "waiting", code, message };
    case "INTERNAL":
      return { state: "reconnecting", serverStopped: false };
    default:
      return { state: "closed", reason: "refused", message };
  }
}
