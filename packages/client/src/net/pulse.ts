const PING_EVERY_MS = 2000;
const MISSES_ALLOWED = 3;
const PROBE_WAIT_MS = 1500;

/**
 * Notices a dead socket, which a browser can take minutes to report.
 * It counts missed beats rather than time, so that a tab whose timers were frozen is not mistaken for one.
 */
export class Pulse {
  readonly #ping: () => void;
  readonly #onDead: () => void;
  readonly #beat = setInterval(() => this.#check(), PING_EVERY_MS);
  #probe: ReturnType<typeof setTimeout> | undefined;
  #misses = 0;
  #sentAtMs: number[] = [];

  constructor(ping: () => void, onDead: () => void) {
    this.#ping = ping;
    this.#onDead = onDead;
  }

  /** Returns the round trip in ms. */
  pong(): number {
    this.#misses = 0;
    clearTimeout(this.#probe);
    return performance.now() - (this.#sentAtMs.shift() ?? performance.now());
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
    else this.#send();
  }

  #send(): void {
    if (this.#misses <= 1) this.#sentAtMs = [];
    this.#sentAtMs.push(performance.now());
    this.#ping();
  }
}
