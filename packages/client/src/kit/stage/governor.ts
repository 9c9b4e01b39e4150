import { type Footing, footingAt, step, topLevel } from "./stepping.ts";

const SPELL_MS = 1000;
/** A new scene or a new size starts by baking its pictures. */
const SETTLE_MS = 500;

/** Times frames, and keeps a level for each kind of scene: a lobby that runs smoothly says little about a race. */
export class Governor {
  readonly #footings = new Map<unknown, Footing>();
  #kind: unknown;
  #footing: Footing;
  #gapsMs: number[] = [];
  #lastMs: number | null = null;
  #spellFromMs = 0;

  constructor(level: number) {
    this.#footing = footingAt(level);
  }

  get level(): number {
    return this.#footing.level;
  }

  /** A kind of scene goes on where it left off, and a new kind starts at the present level. */
  enter(kind: unknown): void {
    this.#footings.set(this.#kind, this.#footing);
    this.#kind = kind;
    this.#footing = this.#footings.get(kind) ?? footingAt(this.level);
    this.settle();
  }

  /** Overlooks the next few frames, and the gap before them. */
  settle(): void {
    this.#lastMs = null;
    this.#gapsMs = [];
  }

  frame(nowMs: number, windowPixels: number): void {
    if (this.#lastMs === null) this.#spellFromMs = nowMs + SETTLE_MS;
    else if (this.#lastMs >= this.#spellFromMs) this.#gapsMs.push(nowMs - this.#lastMs);
    this.#lastMs = nowMs;
    if (nowMs - this.#spellFromMs < SPELL_MS || this.#gapsMs.length < 2) return;
    const before = this.level;
    this.#footing = step(this.#footing, this.#gapsMs, topLevel(windowPixels));
    this.#gapsMs = [];
    this.#spellFromMs = nowMs;
    if (this.level !== before) this.settle();
  }
}
