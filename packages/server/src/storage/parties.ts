import { every, within } from "../clock.ts";
import type { Database } from "./database.ts";
import { KeptParty, type PartyHolder } from "./kept-party.ts";
import type { Saving } from "./open-world.ts";
import { PARTY_LEASE_MS, PartyRows } from "./party-rows.ts";
import { SHUTDOWN_WAIT_MS } from "./worlds.ts";

const RENEW_EVERY_MS = 2000;
/** On SQLite a lease keeps nobody out, and only records when the party was last alive. */
const ALONE_RENEW_EVERY_MS = 30_000;

/** The parties that this process keeps saved, and those that wait in the database for someone to return. */
export class Parties {
  readonly rows: PartyRows;
  /** A new party is given none of these. */
  waitingCodes = new Set<string>();
  /** By this process's clock, until when the database keeps other processes from its parties. */
  leasedUntilMs = Number.NEGATIVE_INFINITY;
  isStopping = false;
  readonly #kept = new Map<string, KeptParty>();
  readonly #saving: Omit<Saving, "autosaveMs">;
  readonly #stopRenewing: () => void;
  #isRenewing = false;

  constructor({ db, waitMs, ...saving }: Omit<Saving, "autosaveMs"> & { db: Database; waitMs: number }) {
    this.rows = new PartyRows(db, saving.clock, waitMs);
    this.#saving = saving;
    this.#stopRenewing = every(saving.clock, db.shared ? RENEW_EVERY_MS : ALONE_RENEW_EVERY_MS, () => this.renew());
  }

  keep(id: string, holder: PartyHolder): KeptParty {
    const kept = new KeptParty(id, holder, this.rows, this.#saving);
    this.#kept.set(id, kept);
    void kept.done.then(() => this.#kept.delete(id));
    kept.saveNow();
    return kept;
  }

  /** A party that is open here, or whose last write is still to land. */
  own(id: string): KeptParty | undefined {
    return this.#kept.get(id);
  }

  async renew(): Promise<void> {
    if (this.#isRenewing) return;
    this.#isRenewing = true;
    const [askedAtMs, kept] = [this.#saving.clock.now(), [...this.#kept]];
    try {
      const renewed = await this.rows.renew(kept.map(([id]) => id));
      if (renewed.size > 0) this.leasedUntilMs = askedAtMs + PARTY_LEASE_MS;
      for (const [id, party] of kept) if (!renewed.has(id)) party.saveAfresh();
      this.waitingCodes = await this.rows.sweep();
    } catch (err) {
      if (kept.length > 0 && !this.isStopping) this.#saving.log.warn({ err }, "parties' leases not renewed");
    }
    this.#isRenewing = false;
  }

  /** Leaves every party for the next process. A database that does not answer cannot hold that up for long. */
  async leaveAll(): Promise<void> {
    this.isStopping = true;
    this.#stopRenewing();
    const kept = [...this.#kept.values()];
    for (const party of kept) party.close("leave");
    if (await within(this.#saving.clock, SHUTDOWN_WAIT_MS, Promise.all(kept.map(({ done }) => done)))) return;
    this.#saving.log.error({ parties: this.#kept.size }, "stopping with some parties' latest changes unsaved");
    for (const party of kept) party.abandon();
  }
}
