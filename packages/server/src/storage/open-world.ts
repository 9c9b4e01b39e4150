import type { WorldSave } from "@romp/shared/games/game";
import type { Logger } from "pino";
import { type Clock, every } from "../clock.ts";
import type { WorldListing } from "./catalog.ts";
import { type Lease, RENEW_EVERY_MS, type Title } from "./lease.ts";
import { Unsaved } from "./unsaved.ts";

/** However many players leave at once, a world is saved no more often than this for them. */
export const SAVE_GAP_MS = 1000;
const FIRST_RETRY_MS = 500;
export const LONGEST_RETRY_MS = 5000;

/** The session that plays a world. It hears nothing after it has called `close`. */
export interface WorldHolder {
  snapshot(): WorldSave;
  /** Called when saves start to fail, and again when one succeeds. */
  onFailing(failing: boolean): void;
  /** Another process has taken the world over. Nothing more will be saved from here. */
  onLost(): void;
  /** The world has been renamed or claimed. */
  onRetitled?(title: Title): void;
  /** Another session would like the world. This one may `close` it. */
  onWanted?(): void;
}

export interface Saving {
  clock: Clock;
  log: Logger;
  autosaveMs: number;
  onSaveFailure(): void;
}

/** A world that this process holds the lease on, and saves until the last change is in the database. */
export class OpenWorld {
  readonly id: string;
  name: string;
  readonly seed: number;
  ownerId: string;
  /** As it was when opened. */
  readonly saved: WorldSave;
  readonly #lease: Lease;
  readonly #saving: Saving;
  readonly #unsaved: Unsaved;
  readonly #ended = Promise.withResolvers<void>();
  readonly #stopRepeats: (() => void)[];
  #state: "open" | "closing" | "ended" = "open";
  #holder: WorldHolder | null = null;
  #cancelNextSave: (() => void) | null = null;
  #lastSaveAtMs = -Infinity;
  #failures = 0;
  #writing = false;
  #saveAgain = false;
  #renewing = false;

  constructor(world: WorldListing & { ownerId: string; saved: WorldSave }, lease: Lease, saving: Saving) {
    this.id = world.id;
    this.name = world.name;
    this.seed = world.seed;
    this.ownerId = world.ownerId;
    this.saved = world.saved;
    this.#lease = lease;
    this.#saving = saving;
    this.#unsaved = new Unsaved(world.saved);
    this.#stopRepeats = [
      every(saving.clock, saving.autosaveMs, () => void this.#save()),
      every(saving.clock, RENEW_EVERY_MS, () => void this.renew()),
    ];
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  get isFailing(): boolean {
    return this.#failures > 0;
  }

  /** Settles once the world has been released or lost. */
  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  attach(holder: WorldHolder): void {
    if (this.isOpen) this.#holder = holder;
  }

  /** With what has not been saved yet. */
  get current(): WorldSave {
    return this.#holder?.snapshot() ?? this.saved;
  }

  askFor(): void {
    this.#holder?.onWanted?.();
  }

  saveNow(): void {
    if (this.isOpen) void this.#save();
  }

  saveSoon(): void {
    if (!this.isOpen || this.#cancelNextSave) return;
    const waitMs = this.#lastSaveAtMs + SAVE_GAP_MS - this.#saving.clock.now();
    if (waitMs > 0) this.#saveIn(waitMs);
    else void this.#save();
  }

  /** Takes the last snapshot before it returns. It never rejects: it keeps trying for as long as that takes. */
  close(): Promise<void> {
    if (this.isOpen) {
      try {
        this.#snapshot();
      } catch (error) {
        this.#report(error);
      }
      this.#holder = null;
      this.#state = "closing";
    }
    void this.#save();
    return this.ended;
  }

  /** Stops for good, saved or not. */
  abandon(): void {
    this.#state = "ended";
    this.#holder = null;
    this.#cancelNextSave?.();
    for (const stop of this.#stopRepeats) stop();
    this.#ended.resolve();
  }

  #snapshot(): void {
    if (this.#holder) this.#unsaved.record(this.#holder.snapshot());
  }

  #saveIn(delayMs: number): void {
    this.#cancelNextSave?.();
    this.#cancelNextSave = this.#saving.clock.after(delayMs, () => void this.#save());
  }

  /** One write at a time, so that an older snapshot can never land on a newer one. */
  async #save(): Promise<void> {
    if (this.#state === "ended") return;
    this.#cancelNextSave?.();
    this.#cancelNextSave = null;
    this.#saveAgain = this.#writing;
    if (this.#writing) return;
    this.#writing = true;
    this.#lastSaveAtMs = this.#saving.clock.now();
    try {
      await this.#write();
      if (this.#failures > 0) this.#holder?.onFailing(false);
      this.#failures = 0;
    } catch (error) {
      this.#retry(error);
    }
    this.#writing = false;
    if (this.#saveAgain) void this.#save();
  }

  async #write(): Promise<void> {
    this.#snapshot();
    const isLast = !this.isOpen;
    if (this.#unsaved.isEmpty && !isLast) return;
    const changes = this.#unsaved.changes();
    if (!(await this.#lease.save(changes, isLast ? "release" : "keep"))) return this.#lose();
    this.#unsaved.written(changes);
    if (isLast) this.abandon();
  }

  #retry(error: unknown): void {
    if (this.#state === "ended") return;
    this.#report(error);
    this.#saveIn(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures));
    if (++this.#failures === 1) this.#holder?.onFailing(true);
  }

  #report(err: unknown): void {
    this.#saving.log.error({ err, worldId: this.id }, "world not saved");
    this.#saving.onSaveFailure();
  }

  /** This is also how a new name or owner is noticed. */
  async renew(): Promise<void> {
    if (this.#renewing) return;
    this.#renewing = true;
    try {
      const title = await this.#lease.renew();
      if (title) this.#retitle(title);
      // While closing, our own release may be what took the lease away. The last save finds out.
      else if (this.isOpen) this.#lose();
    } catch (err) {
      this.#saving.log.warn({ err, worldId: this.id }, "world's lease not renewed");
    }
    this.#renewing = false;
  }

  #retitle(title: Title): void {
    if (title.name === this.name && title.ownerId === this.ownerId) return;
    Object.assign(this, title);
    this.#holder?.onRetitled?.(title);
  }

  #lose(): void {
    if (this.#state === "ended") return;
    const holder = this.#holder;
    this.abandon();
    this.#saving.log.error({ worldId: this.id }, "world's lease lost: it is no longer saved from here");
    holder?.onLost();
  }
}
