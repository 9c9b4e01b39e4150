import type { BodyInput } from "../net/body-input.ts";

/** Bridges the gap between two taps, and is all that letting go takes to become a statue. */
const LINGER_MS = 140;

/** Motion for a player whose body nobody sees: they are moving while any finger or button is down. */
export class Stirring {
  readonly #body: BodyInput;
  readonly #holders = new Set<unknown>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(body: BodyInput, signal: AbortSignal) {
    this.#body = body;
    body.on("release", () => this.#holders.clear(), signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      body.setMotion(0);
    });
  }

  set(holder: unknown, isDown: boolean): void {
    if (isDown) {
      clearTimeout(this.#timer);
      this.#holders.add(holder);
      this.#body.setMotion(1);
    } else if (this.#holders.delete(holder) && this.#holders.size === 0) {
      this.#timer = setTimeout(() => this.#freeze(), LINGER_MS);
    }
  }

  /** Taps coast for longer than this, and nobody may run on while counting as still. */
  #freeze(): void {
    this.#body.setMotion(0);
    this.#body.setIntensity(0);
  }
}
