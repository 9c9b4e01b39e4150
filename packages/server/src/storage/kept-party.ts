import type { Saving } from "./open-world.ts";
import type { PartyRow, PartyRows } from "./party-rows.ts";

/** However busy its lobby, a party is saved no more often than this, unless a seat or a point is at stake. */
export const PARTY_SAVE_GAP_MS = 1000;

/** The room that has a party. */
export interface PartyHolder {
  snapshot(): PartyRow;
  /** Another process has taken the party over. Nothing more will be saved from here. */
  onLost(): void;
}

/** Keeps one party's row up to date, one write at a time, until the party ends or this process lets it go. */
export class KeptParty {
  readonly #id: string;
  readonly #holder: PartyHolder;
  readonly #rows: PartyRows;
  readonly #saving: Omit<Saving, "autosaveMs">;
  readonly #done = Promise.withResolvers<void>();
  /** Set once the room has closed: the row to leave for the next process, or none. */
  #last: { row: PartyRow | null } | undefined;
  #written: string | undefined;
  #cancelNext: (() => void) | undefined;
  #savedAtMs = Number.NEGATIVE_INFINITY;
  #isWriting = false;
  #isDue = false;
  #isFailing = false;
  #isDone = false;

  constructor(id: string, holder: PartyHolder, rows: PartyRows, saving: Omit<Saving, "autosaveMs">) {
    this.#id = id;
    this.#holder = holder;
    this.#rows = rows;
    this.#saving = saving;
  }

  /** Settles once nothing more will be written. */
  get done(): Promise<void> {
    return this.#done.promise;
  }

  get hasEnded(): boolean {
    return this.#last?.row === null;
  }

  saveSoon(): void {
    if (this.#cancelNext || this.#isDone) return;
    const waitMs = this.#savedAtMs + PARTY_SAVE_GAP_MS - this.#saving.clock.now();
    this.#cancelNext = this.#saving.clock.after(waitMs, () => this.saveNow());
  }

  /** Even so it comes after the tick or the message in hand. */
  saveNow(): void {
    this.#cancelNext?.();
    this.#cancelNext = undefined;
    this.#isDue = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    queueMicrotask(() => void this.#writeWhileDue());
  }

  /** Its lease was not renewed. The write puts back a row that has gone, or learns who has it. */
  saveAfresh(): void {
    this.#written = undefined;
    this.saveNow();
  }

  /** The party is over for good, or is left for whichever process its people come back to. */
  close(how: "end" | "leave"): void {
    this.#last ??= { row: how === "leave" ? this.#holder.snapshot() : null };
    this.saveNow();
  }

  /** Stops for good, saved or not. */
  abandon(): void {
    this.#isDone = true;
    this.#cancelNext?.();
    this.#done.resolve();
  }

  async #writeWhileDue(): Promise<void> {
    while (this.#isDue && !this.#isDone) {
      this.#isDue = false;
      this.#savedAtMs = this.#saving.clock.now();
      try {
        await this.#write();
        this.#isFailing = false;
      } catch (err) {
        if (!this.#isFailing) this.#saving.log.error({ err, sessionId: this.#id }, "party not saved");
        this.#isFailing = true;
        this.#saving.onSaveFailure();
        this.saveSoon();
      }
    }
    this.#isWriting = false;
  }

  async #write(): Promise<void> {
    if (this.#last) {
      await (this.#last.row ? this.#rows.write(this.#last.row, "release") : this.#rows.remove(this.#id));
      return this.abandon();
    }
    const row = this.#holder.snapshot();
    if (row.data === this.#written) return;
    // A write that fails may have landed all the same.
    this.#written = undefined;
    if (await this.#rows.write(row, "keep")) this.#written = row.data;
    else {
      this.abandon();
      this.#holder.onLost();
    }
  }
}
