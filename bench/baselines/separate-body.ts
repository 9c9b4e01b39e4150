import type { Send } from "../../packages/server/src/cli/fakes/fake-body.ts";
import type { Lane } from "../../packages/shared/src/input/input-state.ts";

const BEAT_MS = 100;

/** A baseline's player, with a message for each held state: running at 10 Hz, and the lane on change and at 5 Hz. */
export class SeparateBody {
  readonly #send: Send;
  readonly #heart = setInterval(() => this.#beat(), BEAT_MS);
  #intensity = 0;
  #lane: Lane = 0;
  #beats = 0;

  constructor(send: Send) {
    this.#send = send;
  }

  run(intensity: number): void {
    this.#intensity = intensity;
  }

  stepTo(lane: Lane): void {
    this.#lane = lane;
    this.#send("phone:lane_position", { lane });
  }

  fallSilent(): void {
    clearInterval(this.#heart);
  }

  #beat(): void {
    if (this.#intensity > 0) this.#send("phone:running_state", { intensity: this.#intensity });
    if (this.#beats++ % 2 === 0) this.stepTo(this.#lane);
  }
}
