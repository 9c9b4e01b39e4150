import type { Lane, OneShot } from "@romp/shared/input/input-state";
import { Emitter } from "./emitter.ts";
import type { Link } from "./link.ts";

const RUN_BEAT_MS = 100;

interface BodyEvents {
  change: undefined;
  oneShot: OneShot;
  /** Whatever was holding a state, such as a toggle, must let go too. */
  release: undefined;
}

/**
 * What the player's body is doing, whether thumbs, keys or a camera say so.
 * Changes go out at once, and held states repeat as heartbeats at their own pace.
 */
export class BodyInput extends Emitter<BodyEvents> {
  intensity = 0;
  lane: Lane = 0;
  plank = false;
  /** While false nothing repeats, and the server's timeouts take over. */
  present = true;
  readonly #link: Link;
  readonly #timer = setInterval(() => this.#beat(), RUN_BEAT_MS);
  #beats = 0;

  constructor(link: Link) {
    super();
    this.#link = link;
  }

  setIntensity(intensity: number): void {
    const before = this.intensity;
    this.intensity = Math.round(intensity * 100) / 100;
    if (before > 0 !== this.intensity > 0) this.#link.send("phone:running_state", { intensity: this.intensity });
    if (before !== this.intensity) this.emit("change", undefined);
  }

  setLane(lane: Lane): void {
    if (lane === this.lane) return;
    this.lane = lane;
    this.#link.send("phone:lane_position", { lane });
    this.emit("change", undefined);
  }

  /** One lane to the left (−1) or right (1), as a swipe or an arrow key means it. */
  stepAside(direction: -1 | 1): void {
    this.setLane(Math.max(-1, Math.min(1, this.lane + direction)) as Lane);
  }

  setPlank(active: boolean): void {
    if (active === this.plank) return;
    this.plank = active;
    this.#link.send("phone:plank_state", { active });
    this.emit("change", undefined);
  }

  fire(oneShot: OneShot): void {
    // A jump that lands seconds late is worse than none.
    if (!this.#link.stalled) this.#link.send(`phone:${oneShot}`);
    this.emit("oneShot", oneShot);
  }

  /** Lets go of everything held. The lane stays. */
  release(): void {
    this.emit("release", undefined);
    this.setIntensity(0);
    this.setPlank(false);
  }

  dispose(): void {
    this.release();
    clearInterval(this.#timer);
  }

  #beat(): void {
    if (!this.present || this.#link.stalled) return;
    if (this.intensity > 0) this.#link.send("phone:running_state", { intensity: this.intensity });
    if (++this.#beats % 2 !== 0) return;
    this.#link.send("phone:lane_position", { lane: this.lane });
    if (this.plank) this.#link.send("phone:plank_state", { active: true });
  }
}
