import type { ErrorCode } from "@romp/shared/protocol/codes";
import type { ClosedReason, LinkStatus } from "../net/link-status.ts";

export interface LinkNotice {
  title: string;
  text: string;
  /** The page is working on it, and the player need do nothing. */
  busy: boolean;
  /** The label of the button that connects again, where that can work. */
  retry?: string;
}

const CLOSED: Record<Exclude<ClosedReason, "left">, Omit<LinkNotice, "busy">> = {
  replaced: {
    title: "Open somewhere else",
    text: "Your place moved to another tab or device.",
    retry: "Continue here",
  },
  removed: { title: "Removed by the host", text: "The host took you out of this party.", retry: "Join again" },
  idle: {
    title: "You dozed off",
    text: "Your seat was freed, but your points are waiting for you.",
    retry: "Join again",
  },
  ended: { title: "This party has ended", text: "Look at the big screen for a new code." },
  not_admitted: { title: "Not this time", text: "The host didn't let you in.", retry: "Ask again" },
  refused: { title: "Couldn't join", text: "The server turned this page away.", retry: "Try again" },
};

const WAITING: Partial<Record<ErrorCode, string>> = {
  GAME_STARTED: "A game is under way",
  SESSION_FULL: "This party is full",
  NOT_ADMITTED: "This party is locked",
};

/** What to tell the person, or null when there is nothing to explain. */
export function linkNotice(status: LinkStatus): LinkNotice | null {
  switch (status.state) {
    case "online":
      return null;
    case "connecting":
      return { title: "Joining…", text: "Finding the party.", busy: true };
    case "knocking":
      return { title: "Knock knock", text: "Waiting for the host to let you in.", busy: true };
    case "reconnecting":
      return status.serverStopped
        ? { title: "The server has stopped", text: "This page will find it again when it's back.", busy: true }
        : {
            title: status.neverJoined ? "Can't connect yet" : "Reconnecting…",
            text: status.cause ?? "The connection was lost.",
            busy: true,
          };
    case "waiting": {
      const title = WAITING[status.code];
      const promise = "Stay on this page, and you'll join as soon as you can.";
      return { title: title ?? "Just a moment", text: title ? promise : `${status.message} ${promise}`, busy: true };
    }
    case "closed": {
      if (status.reason === "left") return null;
      const notice = CLOSED[status.reason];
      return { ...notice, text: status.message ?? notice.text, busy: false };
    }
  }
}
