import type { DashEvent } from "@romp/shared/games/dash/view";
import type { Lane } from "@romp/shared/input/input-state";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";

export type Send = <Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]) => void;

const BEAT_MS = 100;
/** How long before an obstacle to jump or duck. */
const LEAD_MS = 300;
const LANES: readonly Lane[] = [0, -1, 1];

/** Held states are heartbeats: running at 10 Hz, lane and plank on change and at 5 Hz. Silence lets go of them. */
export class FakeBody {
  intensity = 0;
  #lane: Lane = 0;
  #isPlanking = false;
  #beats = 0;
  readonly #send: Send;
  readonly #heart = setInterval(() => this.#beat(), BEAT_MS);
  #nextMove: NodeJS.Timeout | undefined;

  constructor(send: Send) {
    this.#send = send;
  }

  stepTo(lane: Lane): void {
    this.#lane = lane;
    this.#send("phone:lane_position", { lane });
  }

  plank(active: boolean): void {
    this.#isPlanking = active;
    this.#send("phone:plank_state", { active });
  }

  /** Dash tells a phone what is coming, so a controller can play with no view of the track. */
  react(event: DashEvent): void {
    if (event.type !== "cue") return;
    const { kind, lanes, inMs } = event;
    if (kind === "wall") this.stepTo([this.#lane, ...LANES].find((lane) => !lanes.includes(lane)) ?? 0);
    else if (kind === "landed") this.plank(false);
    else {
      const move = (): void =>
        kind === "gorge" ? this.plank(true) : this.#send(kind === "bar" ? "phone:duck" : "phone:jump");
      this.#nextMove = setTimeout(move, Math.max(0, inMs - LEAD_MS));
    }
  }

  fallSilent(): void {
    clearInterval(this.#heart);
    clearTimeout(this.#nextMove);
  }

  #beat(): void {
    if (this.intensity > 0) this.#send("phone:running_state", { intensity: this.intensity });
    if (this.#beats++ % 2 === 1) return;
    this.stepTo(this.#lane);
    if (this.#isPlanking) this.plank(true);
  }
}
