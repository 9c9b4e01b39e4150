import type { Hint } from "@romp/shared/protocol/lobby";
import type { BodyInput } from "../../net/body-input.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { NO_READING, type PoseReading } from "./classifier/reading.ts";

/** Longer than the slowest playable phone takes over a frame. */
const STALE_AFTER_MS = 1000;
/** Winners throw their hands up, and do not mean a rematch by it. */
const CHEERING_MS = 4000;

/** Turns readings into the messages that touch sends. The body repeats them at its own pace, whatever the model's. */
export class Steering {
  readonly #link: PhoneLink;
  readonly #body: BodyInput;
  #hint: Hint | null = null;
  #playedAtMs = Number.NEGATIVE_INFINITY;
  #askedReady = false;
  #staleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(link: PhoneLink, body: BodyInput, signal: AbortSignal) {
    this.#link = link;
    this.#body = body;
    body.present = false;
    // The server forgets a hint when its phone drops.
    link.on("status", ({ state }) => state === "online" && link.send("phone:hint", { hint: this.#hint }), signal);
    signal.addEventListener("abort", () => this.#letGo());
  }

  /** Whether raising both hands would mean Ready now. */
  get awaitsHands(): boolean {
    const { lobby, slot } = this.#link;
    const cheering = lobby?.phase === "results" && performance.now() - this.#playedAtMs < CHEERING_MS;
    return lobby?.phase !== "playing" && Boolean(slot?.heroId) && !slot?.ready && !cheering;
  }

  follow(reading: PoseReading): void {
    // A stalled model or a hidden page must not leave the hero running.
    clearTimeout(this.#staleTimer);
    this.#staleTimer = setTimeout(() => this.#letGo(), STALE_AFTER_MS);
    const { lobby, slot } = this.#link;
    if (slot?.playing) this.#playedAtMs = performance.now();
    this.#move(reading);
    // Someone who sits a race out is not to cover it with advice.
    this.#tellDisplay(lobby?.phase === "playing" && !slot?.playing ? null : reading.hint);

    const asking = reading.handsUpProgress >= 1 && this.awaitsHands;
    if (asking && !this.#askedReady) this.#link.send("set_ready", { ready: true });
    this.#askedReady = asking;
  }

  #move({ status, intensity, lane, plank, heldSquat, jump, duck }: PoseReading): void {
    const body = this.#body;
    body.present = status === "tracking" || plank;
    body.setIntensity(intensity);
    body.setLane(lane);
    body.setPlank(plank || heldSquat);
    if (jump) body.fire("jump");
    if (duck) body.fire("duck");
  }

  #tellDisplay(hint: Hint | null): void {
    if (hint !== this.#hint) this.#link.send("phone:hint", { hint });
    this.#hint = hint;
  }

  #letGo(): void {
    clearTimeout(this.#staleTimer);
    this.#move({ ...NO_READING, lane: this.#body.lane });
    this.#tellDisplay(null);
  }
}
