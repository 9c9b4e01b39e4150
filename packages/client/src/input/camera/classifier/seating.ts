import type { Body } from "./body.ts";
import { isErect } from "./calibration.ts";
import type { Person } from "./crowd.ts";
import { Debounce } from "./debounce.ts";
import { seatedHint, setUpHint } from "./hints.ts";
import { areLegsInView } from "./seat.ts";

/** How long someone on one spot is asked to show their legs before it is taken that they cannot. */
const PATIENCE_MS = 3500;
const STOOD_UP_MS = 1000;

/** Decides whether the player is read from the waist up: because they chose it, or since their legs stay out of view. */
export class Seating {
  chosen = false;
  readonly #legless = new Debounce(false);

  get seated(): boolean {
    return this.chosen || this.#legless.value;
  }

  /** For a body already known to be the player's. */
  assume(body: Body): void {
    this.#legless.reset(!areLegsInView(body));
  }

  restart(): void {
    this.#legless.reset(false);
  }

  /**
   * True when that changes. `whole` is the player as the model gave them. `mayBeSeated` is false once they are
   * calibrated standing, and in company, where a body with no legs is more likely a spectator's.
   */
  follow(player: Person, whole: Body, mayBeSeated: boolean, aspect: number): boolean {
    const before = this.seated;
    const { seenAtMs, atSpotSinceMs } = player;
    if (this.#legless.value) {
      this.#legless.next(!isErect(whole) || setUpHint(whole, aspect) !== null, seenAtMs, STOOD_UP_MS);
    } else {
      const waits =
        mayBeSeated && atSpotSinceMs < seenAtMs && !areLegsInView(whole) && !seatedHint(player.body, aspect);
      this.#legless.next(waits, seenAtMs, PATIENCE_MS);
    }
    return this.seated !== before;
  }
}
