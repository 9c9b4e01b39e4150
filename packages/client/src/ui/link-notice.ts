import type { ErrorCode } from "@romp/shared/protocol/codes";
import type { ClosedReason, LinkStatus } from "../net/link-status.ts";
import { linkWords } from "../words/link.ts";

export interface LinkNotice {
  title: string;
  text: string;
  /** The page is working on it, and the player need do nothing. */
  busy: boolean;
  /** The label of the button that connects again, where that can work. */
  retry?: string;
}

const closedNotices = (): Record<Exclude<ClosedReason, "left">, Omit<LinkNotice, "busy">> => ({
  replaced: {
    title: linkWords.replacedTitle(),
    text: linkWords.replaced(),
    retry: linkWords.continueHere(),
  },
  removed: { title: linkWords.removedTitle(), text: linkWords.removed(), retry: linkWords.joinAgain() },
  idle: {
    title: linkWords.idleTitle(),
    text: linkWords.idle(),
    retry: linkWords.joinAgain(),
  },
  ended: { title: linkWords.endedTitle(), text: linkWords.ended() },
  not_admitted: { title: linkWords.notAdmittedTitle(), text: linkWords.notAdmitted(), retry: linkWords.askAgain() },
  refused: { title: linkWords.refusedTitle(), text: linkWords.refused(), retry: linkWords.tryAgain() },
});

const waitingTitles = (): Partial<Record<ErrorCode, string>> => ({
  GAME_STARTED: linkWords.underWayTitle(),
  SESSION_FULL: linkWords.fullTitle(),
  NOT_ADMITTED: linkWords.lockedTitle(),
});

/** What to tell the person, or null when there is nothing to explain. */
export function linkNotice(status: LinkStatus): LinkNotice | null {
  switch (status.state) {
    case "online":
      return null;
    case "connecting":
      return { title: linkWords.joiningTitle(), text: linkWords.joining(), busy: true };
    case "knocking":
      return { title: linkWords.knockingTitle(), text: linkWords.knocking(), busy: true };
    case "reconnecting":
      return status.serverStopped
        ? { title: linkWords.stoppedTitle(), text: linkWords.stopped(), busy: true }
        : {
            title: status.neverJoined ? linkWords.neverJoinedTitle() : linkWords.reconnectingTitle(),
            text: status.cause ?? linkWords.lost(),
            busy: true,
          };
    case "waiting": {
      const title = waitingTitles()[status.code];
      const text = title ? linkWords.waiting() : linkWords.waitingBecause({ why: status.message });
      return { title: title ?? linkWords.waitingTitle(), text, busy: true };
    }
    case "closed": {
      if (status.reason === "left") return null;
      const notice = closedNotices()[status.reason];
      return { ...notice, text: status.message ?? notice.text, busy: false };
    }
  }
}
