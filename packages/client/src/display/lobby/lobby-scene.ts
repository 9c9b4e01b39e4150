import { HERO_IDS } from "@romp/shared/heroes";
import { AT_REST } from "@romp/shared/input/input-state";
import { lookOf } from "@romp/shared/looks";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import type Phaser from "phaser";
import { Puppet } from "../../kit/heroes/puppet.ts";
import { StageScene } from "../../kit/stage/stage-scene.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { FOUND_SCALE, onFindMe } from "../find-me.ts";
import { LessonDemos, type LessonSpot } from "./lesson-demos.ts";
import { EGG_BOX, EGG_SIZE, paintEgg } from "./paint-egg.ts";
import { practicePose } from "./practice-pose.ts";
import { type SeatSpot, seatSpots } from "./seat-layout.ts";

type SeatedPlayer = Pick<Slot, "heroId" | "ready" | "connected"> & Partial<Pick<Slot, "shade">> & { playerId: string };

interface Actor {
  performer: SeatedPlayer;
  puppet: Puppet;
  spot: SeatSpot;
  body: Phaser.GameObjects.Image;
  shadow: Phaser.GameObjects.Image;
}

/** The whole cast holds the stage until somebody joins. */
const WARM_UP_ACT = HERO_IDS.map((heroId, index) => ({
  playerId: heroId,
  heroId,
  ready: index % 3 === 1,
  connected: true,
}));

/** As shares of a hero's size, and of a seat's width. */
const JUMP_HEIGHT = 0.3;
const LANE_WIDTH = 0.24;

/** Everyone's hero on the stage, doing what its player does. */
export class LobbyScene extends StageScene {
  readonly #link: DisplayLink;
  #actors = new Map<string, Actor>();
  readonly #found = new Set<string>();
  #cast: Lobby | null = null;
  #lessons: readonly LessonSpot[] = [];
  #demos: LessonDemos | undefined;

  constructor(link: DisplayLink, signal: AbortSignal) {
    super();
    this.#link = link;
    link.on(
      "input:event",
      ({ playerId, type }) => this.#actors.get(playerId)?.puppet.fire(type, performance.now()),
      signal,
    );
    onFindMe(link, signal, (playerId) => {
      this.#found.add(playerId);
      return () => this.#found.delete(playerId);
    });
  }

  /** It can be told before it has started, or after. */
  teach(lessons: readonly LessonSpot[]): void {
    this.#lessons = lessons;
  }

  override create(): void {
    super.create();
    this.#demos = new LessonDemos(this, this.#lessons);
    this.#actors.clear();
    this.#recast();
  }

  override update(): void {
    super.update();
    if (this.#cast !== this.#link.lobby) this.#recast();
    if (this.#demos?.spots !== this.#lessons) {
      this.#demos?.destroy();
      this.#demos = new LessonDemos(this, this.#lessons);
    }
    // The lobby's countdown takes the lessons' place. A card has room for both.
    this.#demos.draw(performance.now(), this.#cast?.phase !== "countdown" || this.#cast.cup?.stage === "card");
    for (const actor of this.#actors.values()) this.#draw(actor, performance.now());
  }

  #recast(): void {
    this.#cast = this.#link.lobby;
    const seats = this.#cast?.slots.length ? this.#cast.slots : WARM_UP_ACT;
    const before = this.#actors;
    this.#actors = new Map();
    seatSpots(seats.length).forEach((spot, index) => {
      const seat = seats[index];
      if (!seat?.playerId) return;
      const known = before.get(seat.playerId);
      const puppet = known?.puppet ?? new Puppet();
      // A hop, so that a player who has just picked a hero can spot it.
      if (known && known.performer.heroId !== seat.heroId) puppet.fire("jump", performance.now());
      const performer = { ...seat, playerId: seat.playerId };
      const [shadow, body] = [this.addShadow(), this.paint("egg", EGG_BOX, paintEgg)];
      this.#actors.set(seat.playerId, { performer, puppet, spot, shadow, body });
    });
    for (const { body, shadow } of before.values()) for (const image of [body, shadow]) image.destroy();
  }

  #draw({ performer, puppet, spot, body, shadow }: Actor, nowMs: number): void {
    const isFound = this.#found.has(performer.playerId);
    const look = lookOf(performer);
    const input = this.#link.inputs.get(performer.playerId) ?? AT_REST;
    const { move, phase, lane, lift } = practicePose(
      puppet,
      input,
      nowMs,
      isFound || (performer.ready && performer.connected) ? "cheer" : "idle",
    );
    const resting = move === "idle" || move === "cheer";
    // Neighbours rest out of step with each other.
    const shownPhase = resting ? spot.x / 370 + (performer.connected && !prefersReducedMotion() ? phase : 0) : phase;
    const x = spot.x + lane * LANE_WIDTH * spot.width;
    const scale = spot.size / EGG_SIZE / this.cameras.main.zoom;
    shadow.setPosition(x, spot.groundY - 2).setScale(scale * (1 - 0.4 * lift));
    body.setPosition(x, spot.groundY - lift * JUMP_HEIGHT * spot.size).setAlpha(performer.connected ? 1 : 0.4);
    if (look) this.pose(body, look, move, shownPhase, spot.size);
    else {
      const wobble = (move === "run" ? 0.2 : 0.05) * Math.sin(2 * Math.PI * shownPhase);
      body.setRotation(wobble).setScale(scale, move === "duck" ? 0.6 * scale : scale);
    }
    if (isFound) body.setScale(FOUND_SCALE * body.scaleX, FOUND_SCALE * body.scaleY);
  }
}
