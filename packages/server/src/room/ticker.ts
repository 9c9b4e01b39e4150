import type { Clock } from "../clock.ts";
import type { Metrics } from "../metrics.ts";

/** A timer for each session wastes wake-ups, and one for all would keep input waiting behind every game. */
const BATCH_SIZE = 64;
/** Further behind than this, as after a laptop's sleep, the missed ticks are dropped instead of rushed through. */
const MAX_TICKS_BEHIND = 5;
/** Multiples of this fraction stay evenly spread however many there are. */
const GOLDEN = 0.618;

type Tick = (nowMs: number) => void;

/** Calls each session on fixed deadlines, so that one late tick delays no other. */
export class Ticker {
  readonly #batches = new Map<Set<Tick>, () => void>();
  readonly #clock: Clock;
  readonly #tickMs: number;
  readonly #metrics: Pick<Metrics, "tickDuration" | "tickLateness">;

  constructor(clock: Clock, tickMs: number, metrics: Pick<Metrics, "tickDuration" | "tickLateness">) {
    this.#clock = clock;
    this.#tickMs = tickMs;
    this.#metrics = metrics;
  }

  /** Returns a function that stops it. */
  add(tick: Tick): () => void {
    const batch = [...this.#batches.keys()].find(({ size }) => size < BATCH_SIZE) ?? this.#startBatch();
    batch.add(tick);
    return () => {
      if (!batch.delete(tick) || batch.size > 0) return;
      this.#batches.get(batch)?.();
      this.#batches.delete(batch);
    };
  }

  #startBatch(): Set<Tick> {
    const batch = new Set<Tick>();
    const phaseMs = ((this.#batches.size * GOLDEN) % 1) * this.#tickMs;
    this.#schedule(batch, (Math.floor((this.#clock.now() - phaseMs) / this.#tickMs) + 1) * this.#tickMs + phaseMs);
    return batch;
  }

  #schedule(batch: Set<Tick>, deadlineMs: number): void {
    const cancel = this.#clock.after(deadlineMs - this.#clock.now(), () => this.#run(batch, deadlineMs));
    this.#batches.set(batch, cancel);
  }

  #run(batch: Set<Tick>, deadlineMs: number): void {
    const nowMs = this.#clock.now();
    const lateMs = Math.max(0, nowMs - deadlineMs);
    const ticksBehind = Math.floor(lateMs / this.#tickMs);
    for (const tick of batch) tick(nowMs);
    this.#metrics.tickLateness.observe(lateMs / 1000);
    this.#metrics.tickDuration.observe((this.#clock.now() - nowMs) / 1000);
    const ticksOn = ticksBehind > MAX_TICKS_BEHIND ? ticksBehind + 1 : 1;
    if (batch.size > 0) this.#schedule(batch, deadlineMs + ticksOn * this.#tickMs);
  }
}
