import { gameClient } from "../../games/offer.ts";
import { NO_READING, type PoseReading } from "../../input/camera/classifier/reading.ts";
import { type Player, vacate } from "../../input/camera/room/people/people.ts";
import { PlayerReader } from "../../input/camera/room/people/player-reader.ts";
import { Steering } from "../../input/camera/steering.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import { BodyInput } from "../../net/body-input.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { voteWhenReady } from "../../ui/vote-when-ready.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { nextHero } from "../pads/next-hero.ts";

/** Heartbeats share a thread with the drawing, so a slow frame holds them up. */
const SLOW_FRAME_MS = 2000;
/** How long a seat is kept for someone out of view. With points at stake, it is long enough to fetch a drink. */
const KEPT_MS = { usually: 20_000, withPoints: 90_000 };
const STIRRING = 0.5;

/** One body in front of the display's camera. To the server it is one more phone. */
export class WebcamSeat {
  readonly player: Player;
  readonly link: PhoneLink;
  readonly steering: Steering;
  reading: PoseReading = NO_READING;
  readonly #reader: PlayerReader;
  #hasAnsweredWarning = false;
  #hasAnsweredCall = false;

  constructor(player: Player, link: PhoneLink, signal: AbortSignal) {
    this.player = player;
    this.link = link;
    this.#reader = new PlayerReader(player);
    const body = new BodyInput(link, SLOW_FRAME_MS);
    this.steering = new Steering(link, body, () => lessonsOf(gameClient(link.lobby?.game ?? "")), signal);
    voteWhenReady(link, signal);
    link.on("status", ({ state }) => state === "online" && this.#introduce(), signal);
    watchLobby(
      link,
      signal,
      // Two who join in one picture ask for the same hero, and the second must ask again.
      ({ slots }) => link.slot?.heroId === null && slots.map(({ heroId }) => heroId),
      (isHeroless) => isHeroless && this.#pickHero(1),
    );
    watchLobby(
      link,
      signal,
      () => link.slot?.playing,
      (isPlaying) => isPlaying && this.#startAfresh(),
    );
    watchLobby(
      link,
      signal,
      () => link.slot?.turnState === "called" && link.slot.personId,
      (calledId) => calledId && vacate(player),
    );
    signal.addEventListener("abort", () => body.dispose());
  }

  /** Whether a step or a lean changes hero now. Once Ready, it is only practice. */
  get isPicking(): boolean {
    return this.link.lobby?.phase === "lobby" && this.link.slot?.ready === false;
  }

  /** 0–1 of the way to losing the seat by being out of view. A game under way is never left. */
  absence(timeMs: number): number {
    const { slot } = this.link;
    const keptMs = slot?.score || slot?.cupPoints || slot?.personId ? KEPT_MS.withPoints : KEPT_MS.usually;
    return slot?.playing ? 0 : (timeMs - this.player.seenAtMs) / keptMs;
  }

  follow(timeMs: number, aspect: number): void {
    const before = this.reading;
    this.#answerCall();
    this.reading = this.#reader.read(timeMs, aspect, this.steering.moves);
    // The mirror says what this camera needs. The banners are for phones across the room.
    this.steering.follow({ ...this.reading, hint: null });
    const { lane, motion } = this.reading;
    if (this.isPicking && lane !== 0 && lane !== before.lane) this.#pickHero(lane);
    const isAnswering = this.link.slot?.idle === true && (this.#hasAnsweredWarning || motion > STIRRING);
    if (isAnswering && !this.#hasAnsweredWarning) this.link.send("still_here");
    this.#hasAnsweredWarning = isAnswering;
  }

  /**
   * People shuffle about between games, so the middle lane is wherever they stand as one begins. Someone who is there
   * already, and off to a flying start, is left alone.
   */
  #startAfresh(): void {
    if (this.reading.lane !== 0 || this.reading.intensity === 0) this.#reader.rehome();
  }

  /** Whoever has taken a seat that was called is the person called, and stands in a spot of their own. */
  #answerCall(): void {
    const { slot } = this.link;
    if (!this.player.track || slot?.turnState !== "called" || !slot.personId) this.#hasAnsweredCall = false;
    else if (!this.#hasAnsweredCall) {
      this.#hasAnsweredCall = true;
      this.#reader.startOver();
      this.link.send("claim_person", { personId: slot.personId });
    }
  }

  #introduce(): void {
    this.link.send("set_plays_with", { playsWith: "screen", device: "webcam" });
    if (this.link.slot?.heroId === null) this.#pickHero(1);
  }

  #pickHero(direction: number): void {
    const { slot, lobby } = this.link;
    if (!slot || !lobby) return;
    const heroes = direction > 0 ? lobby.heroes : lobby.heroes.toReversed();
    const heroId = nextHero({ ...lobby, heroes }, slot.heroId);
    if (heroId) this.link.send("select_hero", { heroId });
  }
}
