import { endIfDecided } from "@romp/shared/session/play";
import { saveSession, stakesOf } from "@romp/shared/session/saved";
import type { Session } from "@romp/shared/session/session";
import { settle } from "@romp/shared/session/tick";
import type { KeptParty } from "../storage/kept-party.ts";
import type { Services } from "./services.ts";

/** Decides when a party is saved, and whether this process may still run it. */
export class PartyKeeper {
  /** For another process, or this one's successor. */
  hasLeft = false;
  readonly #session: Session;
  readonly #services: Services;
  readonly #kept: KeptParty;
  #stakes = "";

  constructor(session: Session, code: string, services: Services, onLost: () => void) {
    this.#session = session;
    this.#services = services;
    this.#kept = services.parties.keep(session.id, {
      snapshot: () => ({ id: session.id, code, data: JSON.stringify(saveSession(session, services.clock.now())) }),
      onLost,
    });
  }

  /**
   * A process that has been frozen, or cut off from both Redis and the database, for longer than its leases must stop:
   * another may have its parties by now. While either lease lasts, no other can.
   */
  mayRunAt(nowMs: number): boolean {
    const { directory, parties } = this.#services;
    return nowMs < directory.leasedUntilMs || nowMs < parties.leasedUntilMs;
  }

  noteChange(): void {
    const stakes = stakesOf(this.#session);
    if (stakes === this.#stakes) this.#kept.saveSoon();
    else this.#kept.saveNow();
    this.#stakes = stakes;
  }

  /** The party is over for good, or is left for the process that its people come back to. */
  close(how: "end" | "leave"): void {
    const nowMs = this.#services.clock.now();
    this.hasLeft = how === "leave";
    if (this.hasLeft && endIfDecided(this.#session, nowMs)) settle(this.#session, nowMs);
    this.#kept.close(how);
  }
}
