import type { DashEvent } from "@romp/shared/games/dash/view";
import { AT_REST, type Lane } from "@romp/shared/input/input-state";
import { ARM_POSES, EASY_POSTURE, MOST_CHOICES } from "@romp/shared/input/moves";
import { type Held, inputData, isEdge, repeatDueInMs, type Sent } from "@romp/shared/input/pacing";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";

export type Send = <Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]) => void;

/** How long before an obstacle to jump or duck. */
const LEAD_MS = 300;
const ROUTINE_STEP_MS = 400;
const LANES: readonly Lane[] = [0, -1, 1];

/** A player who sends what the pages would, when they would. Silence lets go of all that it holds. */
export class FakeBody {
  readonly #send: Send;
  readonly #heartbeatMs: number;
  #held: Held = AT_REST;
  #sent: Sent = { held: AT_REST, atMs: 0 };
  #nextRepeat: NodeJS.Timeout | undefined;
  #nextMove: NodeJS.Timeout | undefined;
  #routine: NodeJS.Timeout | undefined;

  /** `heartbeatMs` comes with `session:joined`. */
  constructor(send: Send, heartbeatMs: number) {
    this.#send = send;
    this.#heartbeatMs = heartbeatMs;
  }

  run(intensity: number): void {
    this.#hold({ intensity });
  }

  stepTo(lane: Lane): void {
    this.#hold({ lane });
  }

  plank(plank: boolean): void {
    this.#hold({ plank });
  }

  /** Dash's cues say when to move. No other game's do, so there it makes every move in turn. */
  play(game: string, intensity: number): void {
    clearInterval(this.#routine);
    this.#hold({ ...EASY_POSTURE, intensity, plank: false });
    if (game === "dash") return;
    let step = 0;
    this.#routine = setInterval(() => this.#perform(step++, intensity), ROUTINE_STEP_MS);
  }

  /** Dash tells a phone what is coming, so a controller can play with no view of the track. */
  react(event: DashEvent): void {
    if (event.type !== "cue") return;
    const { kind, lanes, inMs } = event;
    if (kind === "wall") this.stepTo([this.#held.lane, ...LANES].find((lane) => !lanes.includes(lane)) ?? 0);
    else if (kind === "landed") this.plank(false);
    else {
      const move = (): void =>
        kind === "gorge" ? this.plank(true) : this.#send(kind === "bar" ? "phone:duck" : "phone:jump");
      this.#nextMove = setTimeout(move, Math.max(0, inMs - LEAD_MS));
    }
  }

  fallSilent(): void {
    clearTimeout(this.#nextRepeat);
    clearTimeout(this.#nextMove);
    clearInterval(this.#routine);
  }

  #perform(step: number, intensity: number): void {
    const arm = (turn: number): Held["arms"]["left"] => ARM_POSES[turn % ARM_POSES.length] ?? "down";
    const moves = [
      () => this.stepTo(LANES[step % LANES.length] ?? 0),
      () => this.#send("phone:jump"),
      () => this.#hold({ arms: { left: arm(step), right: arm(step >> 1) }, motion: 0.5 }),
      () => this.#send("phone:duck"),
      () => this.#hold({ aim: { x: Math.cos(step), y: Math.sin(step) } }),
      () => this.#send("phone:choice", { index: (step >> 2) % MOST_CHOICES }),
      () => this.plank(true),
      () => this.#hold({ ...EASY_POSTURE, intensity: 0, plank: false }),
      // A moment of standing still, which is a move too.
      () => {},
      () => this.run(intensity),
    ];
    moves[step % moves.length]?.();
  }

  #hold(change: Partial<Held>): void {
    this.#held = { ...this.#held, ...change };
    if (isEdge(this.#held, this.#sent)) this.#sendHeld();
    else this.#schedule();
  }

  #sendHeld(): void {
    this.#sent = { held: this.#held, atMs: performance.now() };
    this.#send("phone:input", inputData(this.#held));
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#nextRepeat);
    const dueInMs = repeatDueInMs(this.#held, this.#sent, this.#heartbeatMs, performance.now());
    if (dueInMs !== null) this.#nextRepeat = setTimeout(() => this.#sendHeld(), dueInMs);
  }
}
