const BEAT_MS = 1000;
/** For a page that steers nothing, of which a party may have thousands. */
const RELAXED_BEAT_MS = 4000;
const PING_AFTER_SILENT_BEATS = 2;
/** Even while the server talks: only a ping shows that what the page sends gets through, and how fast. */
const PING_EVERY_BEATS = 5;
const UNANSWERED_BEATS_ALLOWED = 4;
const PROBE_WAIT_MS = 1500;

/**
 * Notices a dead socket, which a browser can take minutes to report.
 * It counts beats rather than time, so that a tab whose timers were frozen is not mistaken for one.
 */
export class Pulse {
  readonly #ping: () => void;
  readonly #onDead: () => void;
  #beat = setInterval(() => this.#check(), BEAT_MS);
  #isRelaxed = false;
  #probe: ReturnType<typeof setTimeout> | undefined;
  #silentBeats = 0;
  #beatsSincePing = 0;
  /** The oldest ping that has had no answer. */
  #unanswered: { sentAtMs: number; beats: number } | null = null;

  constructor(ping: () => void, onDead: () => void) {
    this.#ping = ping;
    this.#onDead = onDead;
  }

  /** A ping has gone unanswered for a whole beat, so anything sent now would arrive late. */
  get stalled(): boolean {
    return (this.#unanswered?.beats ?? 0) > 0;
  }

  relax(isRelaxed: boolean): void {
    if (isRelaxed === this.#isRelaxed) return;
    this.#isRelaxed = isRelaxed;
    clearInterval(this.#beat);
    this.#beat = setInterval(() => this.#check(), isRelaxed ? RELAXED_BEAT_MS : BEAT_MS);
  }

  /** Returns the round trip in ms, or null for the rest of a backlog of answers. */
  pong(): number | null {
    const roundTripMs = this.#unanswered && performance.now() - this.#unanswered.sentAtMs;
    this.#unanswered = null;
    this.postpone();
    clearTimeout(this.#probe);
    return roundTripMs;
  }

  /** Any word from the server shows that the socket lives, so the next ping can wait. */
  postpone(): void {
    this.#silentBeats = 0;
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
    this.#silentBeats++;
    this.#beatsSincePing++;
    if (this.#unanswered && ++this.#unanswered.beats > UNANSWERED_BEATS_ALLOWED) this.#onDead();
    else if (this.#silentBeats >= PING_AFTER_SILENT_BEATS || this.#beatsSincePing >= PING_EVERY_BEATS) this.#send();
  }

  #send(): void {
    this.#unanswered ??= { sentAtMs: performance.now(), beats: 0 };
    this.#beatsSincePing = 0;
    this.#ping();
  }
}
