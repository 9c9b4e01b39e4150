import { AT_REST, type Lane, type OneShot } from "@romp/shared/input/input-state";
import { type Aim, type Arms, EASY_POSTURE, isSameArms } from "@romp/shared/input/moves";
import { inputData, isEdge, repeatDueInMs, type Sent } from "@romp/shared/input/pacing";
import { Emitter } from "./emitter.ts";
import type { PhoneLink } from "./phone-link.ts";

/** How soon a heartbeat that was held back is tried again. */
const RETRY_MS = 100;

/** To hundredths, which is as fine as any screen is told. Adding 0 turns −0 into 0. */
const within = (least: number, value: number): number =>
  Math.round(Math.max(least, Math.min(1, value)) * 100) / 100 + 0;

interface BodyEvents {
  change: undefined;
  oneShot: OneShot;
  choice: number;
  /** Whatever was holding a state, such as a toggle, must let go too. */
  release: undefined;
}

/**
 * What the player's body is doing, whether thumbs, keys or a camera say so.
 * Edges go out at once, and what is held repeats on a timer, whatever the pace of its source.
 */
export class BodyInput extends Emitter<BodyEvents> {
  intensity = 0;
  lane: Lane = 0;
  plank = false;
  arms: Arms = EASY_POSTURE.arms;
  aim: Aim = EASY_POSTURE.aim;
  motion = 0;
  /** While false nothing repeats, and the server's timeouts take over. */
  present = true;
  readonly #link: PhoneLink;
  readonly #graceMs: number;
  readonly #life = new AbortController();
  #sent: Sent = { held: AT_REST, atMs: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** With `graceMs`, the server waits that much longer for a heartbeat. */
  constructor(link: PhoneLink, graceMs = 0) {
    super();
    this.#graceMs = graceMs;
    this.#link = link;
    // The seat may hold a lane from before a reload, and has missed whatever changed while the link was down.
    link.on("status", ({ state }) => state === "online" && this.#send(), this.#life.signal);
    this.#send();
  }

  setIntensity(intensity: number): void {
    const rounded = Math.round(intensity * 100) / 100;
    if (rounded === this.intensity) return;
    this.intensity = rounded;
    this.#changed();
  }

  setLane(lane: Lane): void {
    if (lane === this.lane) return;
    this.lane = lane;
    this.#changed();
  }

  /** One lane to the left (−1) or right (1), as a swipe or an arrow key means it. */
  stepAside(direction: -1 | 1): void {
    this.setLane(Math.max(-1, Math.min(1, this.lane + direction)) as Lane);
  }

  setPlank(active: boolean): void {
    if (active === this.plank) return;
    this.plank = active;
    this.#changed();
  }

  setArms({ left, right }: Arms): void {
    if (isSameArms({ left, right }, this.arms)) return;
    this.arms = { left, right };
    this.#changed();
  }

  setAim({ x, y }: Aim): void {
    const aim = { x: within(-1, x), y: within(-1, y) };
    if (aim.x === this.aim.x && aim.y === this.aim.y) return;
    this.aim = aim;
    this.#changed();
  }

  setMotion(motion: number): void {
    const rounded = within(0, motion);
    if (rounded === this.motion) return;
    this.motion = rounded;
    this.#changed();
  }

  /** Unlike a jump, a late answer is better than none, so a stalled link still takes it. */
  choose(index: number): void {
    this.#link.send("phone:choice", { index });
    this.emit("choice", index);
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
    this.setArms(EASY_POSTURE.arms);
    this.setAim(EASY_POSTURE.aim);
    this.setMotion(0);
  }

  dispose(): void {
    this.release();
    this.#life.abort();
  }

  #changed(): void {
    if (isEdge(this, this.#sent)) this.#send();
    else this.#schedule();
    this.emit("change", undefined);
  }

  #send(): void {
    const { intensity, lane, plank, arms, aim, motion } = this;
    this.#sent = { held: { intensity, lane, plank, arms, aim, motion }, atMs: performance.now() };
    this.#link.send("phone:input", { ...inputData(this), ...(this.#graceMs > 0 && { graceMs: this.#graceMs }) });
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const dueInMs = repeatDueInMs(this, this.#sent, this.#link.heartbeatMs, performance.now());
    if (dueInMs !== null) this.#timer = setTimeout(() => this.#repeat(), dueInMs);
  }

  #repeat(): void {
    if (this.present && !this.#link.stalled) this.#send();
    else this.#timer = setTimeout(() => this.#repeat(), RETRY_MS);
  }
}
