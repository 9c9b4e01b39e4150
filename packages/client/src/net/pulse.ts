const BEAT_MS = 1000;
const MISSES_ALLOWED = 6;
const PROBE_WAIT_MS = 1500;

/**
 * Notices a dead socket, which a browser can take minutes to report.
 * It counts missed beats rather than time, so that a tab whose timers were frozen is not mistaken for one.
 */
export class Pulse {
  readonly #ping: () => void;
  readonly #onDead: () => void;
  #beat = setInterval(() => this.#check(), BEAT_MS);
  #probe: ReturnType<typeof setTimeout> | undefined;
  #misses = 0;
  /** An answered ping buys one beat with none, which halves what a phone costs the server at rest. */
  #isResting = false;
  /** When the oldest unanswered ping left. */
  #sentAtMs: number | null = null;

  constructor(ping: () => void, onDead: () => void) {
    this.#ping = ping;
    this.#onDead = onDead;
  }

  /** A ping has gone unanswered for a whole beat, so anything sent now would arrive late. */
  get stalled(): boolean {
    return this.#misses > 1 && this.#sentAtMs !== null && performance.now() - this.#sentAtMs >= BEAT_MS;
  }

  /** Returns the round trip in ms, or null for the rest of a backlog of answers. */
  pong(): number | null {
    const roundTripMs = this.#sentAtMs === null ? null : performance.now() - this.#sentAtMs;
    this.#sentAtMs = null;
    this.#isResting = true;
    this.#misses = 0;
    clearTimeout(this.#probe);
    return roundTripMs;
  }

  /** Any word from the server shows that the socket lives, so the next ping can wait for a beat of silence. */
  postpone(): void {
    this.#misses = 0;
    clearInterval(this.#beat);
    this.#beat = setInterval(() => this.#check(), BEAT_MS);
  }

  /** After a sleep the socket is suspect, so it gets one short chance to answer. */
  probe(): void {
    clearTimeout(this.#probe);
    this.#probe = setTimeout(this.#onDead, PROBE_WAIT_MS);
    this.#send();
  }

  stop(): void {
    clearInterval(this.#beat);
    clearTimeout(this.#probe);
  }

  #check(): void {
    if (++this.#misses > MISSES_ALLOWED) this.#onDead();
    else if (!this.#isResting) this.#send();
    this.#isResting = false;
  }

  #send(): void {
    this.#sentAtMs ??= performance.now();
    this.#ping();
  }
}
