import type { Move } from "@romp/shared/input/moves";
import type { Hint } from "@romp/shared/protocol/lobby";
import type { BodyInput } from "../../net/body-input.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { NO_READING, type PoseReading } from "./classifier/reading.ts";

/** Longer than the slowest playable phone takes over a frame. */
const STALE_AFTER_MS = 1000;
/** Winners throw their hands up, and do not mean a rematch or a vote by it. */
const CHEERING_MS = 4000;
/** The fan has four places and a vote three, so either arm up means the middle one. */
const VOTE_OF_CHOICE = [0, 1, 1, 2];

/** Turns readings into the messages that touch sends. The body repeats them at its own pace, whatever the model's. */
export class Steering {
  readonly #link: PhoneLink;
  readonly #body: BodyInput;
  readonly #gameMoves: () => readonly Move[];
  #hint: Hint | null = null;
  #playedAtMs = Number.NEGATIVE_INFINITY;
  #askedReady = false;
  #staleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(link: PhoneLink, body: BodyInput, gameMoves: () => readonly Move[], signal: AbortSignal) {
    this.#link = link;
    this.#body = body;
    this.#gameMoves = gameMoves;
    body.present = false;
    // The server forgets a hint when its phone drops.
    link.on("status", ({ state }) => state === "online" && link.send("phone:hint", { hint: this.#hint }), signal);
    signal.addEventListener("abort", () => this.#letGo());
  }

  /** Whether raising both hands would mean Ready now. */
  get awaitsHands(): boolean {
    const { lobby, slot } = this.#link;
    const busy = lobby?.phase === "playing" || lobby?.cup?.stage === "vote" || this.#isCheering;
    return !busy && Boolean(slot?.heroId) && !slot?.ready;
  }

  /** Whether pointing would be a vote for the Cup's next game. */
  get asksForVote(): boolean {
    return this.#link.lobby?.cup?.stage === "vote" && !this.#isCheering;
  }

  /** What is passed on now. Whatever else the body does is no business of the game's. */
  get moves(): readonly Move[] {
    return this.asksForVote ? ["choice"] : this.#gameMoves();
  }

  get #isCheering(): boolean {
    return this.#link.lobby?.phase === "results" && performance.now() - this.#playedAtMs < CHEERING_MS;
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

  #move(reading: PoseReading): void {
    const { moves } = this;
    const ifRead = (move: Move): PoseReading => (moves.includes(move) ? reading : NO_READING);
    const body = this.#body;
    body.present = reading.status === "tracking" || reading.plank;
    body.setIntensity(ifRead("run").intensity);
    body.setLane(ifRead("lane").lane);
    body.setPlank(ifRead("plank").plank || ifRead("plank").heldSquat);
    body.setArms(ifRead("arms").arms);
    body.setAim(ifRead("aim").aim);
    body.setMotion(ifRead("still").motion);
    if (ifRead("jump").jump) body.fire("jump");
    if (ifRead("duck").duck) body.fire("duck");
    const { choice } = ifRead("choice");
    if (choice !== null) this.#choose(choice);
  }

  #choose(index: number): void {
    const games = this.asksForVote ? (this.#link.lobby?.cup?.choices ?? []) : [];
    const game = games[VOTE_OF_CHOICE[index] ?? 0] ?? games.at(-1);
    if (game) this.#link.send("vote_game", { game });
    else this.#body.choose(index);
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
