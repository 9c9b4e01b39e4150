import type { Refusal } from "@romp/shared/protocol/codes";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import type { Client } from "colyseus.js";
import { Link, type PartyRoom } from "./link.ts";

interface Place {
  sessionId: string;
  displayToken?: string;
}

// Per tab, so that a reload returns to its party and a second tab starts another.
const STORAGE_KEY = "romp:display";

/** A big screen. When its session ends it starts a fresh one, so there is always a code to scan. */
export class DisplayLink extends Link {
  invite: ServerMessages["session:created"] | null = null;
  readonly #playerCount: number | undefined;
  #place: Place | null;

  constructor({ watchId, playerCount }: { watchId?: string; playerCount?: number }) {
    super();
    this.#playerCount = playerCount;
    this.#place = watchId ? { sessionId: watchId } : JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    this.on("session:created", (invite) => {
      this.invite = invite;
      this.#place = { sessionId: invite.sessionId, displayToken: invite.displayToken };
      if (this.isCreator) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#place));
    });
    this.on("status", (status) => {
      // Deferred, so that every listener hears "closed" before "connecting".
      if (status.state === "closed" && status.reason === "ended") queueMicrotask(() => this.startAfresh());
    });
  }

  /** The display that created the session has the host's controls. */
  get isCreator(): boolean {
    return this.#place?.displayToken !== undefined;
  }

  startAfresh(): void {
    this.#place = null;
    this.connect();
  }

  protected join(client: Client): Promise<PartyRoom> {
    if (!this.#place) return client.create("party", { playerCount: this.#playerCount });
    return client.joinById(this.#place.sessionId, { role: "display", displayToken: this.#place.displayToken });
  }

  protected recover({ code }: Refusal): boolean {
    if (code !== "INVALID_TOKEN" || !this.#place) return false;
    this.#place = null;
    return true;
  }
}
