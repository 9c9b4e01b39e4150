import { centreOf, type Point } from "@romp/shared/games/island/grid";
import type { IslandEvent, IslandRow } from "@romp/shared/games/island/view";
import Phaser from "phaser";
import { FrameBuffer, type GameLink, prefersReducedMotion, qualityOf } from "../../../kit/index.ts";
import { SAMPLES } from "../art/pieces.ts";
import { CURSOR } from "../art/tokens.ts";
import type { IslandCopy } from "../play/island-copy.ts";
import { PLAYERS_HERE } from "../play/players-here.ts";
import { Crowd } from "./crowd.ts";
import { lightAt } from "./daylight.ts";
import { HERO_BOX_M } from "./figure.ts";
import { addGround, type DrawGround } from "./ground.ts";
import type { Picture } from "./picture.ts";
import { Scenery } from "./scenery.ts";
import { drawWildlife, Sparks } from "./sparks.ts";
import { SpriteLayer } from "./sprite-layer.ts";
import { easeView, remOf, type View } from "./view.ts";

/** Two frames at 15 Hz. */
const PLAYBACK_DELAY_MS = 135;
const SMALLEST_HERO_REM = 3.4;
/** A 2D canvas repaints its ground and art at each step of dusk. A shader has more steps than can be seen. */
const DUSK_STEPS = { canvas: 24, shader: 1000 };

/** The island and everybody on it. A display and a phone differ only in where they point the camera. */
export abstract class IslandScene extends Phaser.Scene {
  protected readonly crowd = new Crowd();
  protected view: View | null = null;
  readonly #link: GameLink;
  readonly #island: IslandCopy;
  readonly #scenery: Scenery;
  readonly #sparks = new Sparks();
  readonly #frames = new FrameBuffer<IslandRow>(["x", "y"], PLAYBACK_DELAY_MS);
  #stage: { drawGround: DrawGround; layers: Pick<Picture, "flat" | "standing" | "glows" | "air"> } | null = null;
  #drawnAtMs = 0;

  /** Whoever owns `island` keeps it current. */
  constructor(link: GameLink, island: IslandCopy, hud: HTMLElement, signal: AbortSignal) {
    super();
    this.#link = link;
    this.#island = island;
    this.#scenery = new Scenery(island);
    hud.append(this.crowd.element);
    this.#frames.follow(link, signal);
    link.on("game:event", (event) => this.#react(event as IslandEvent, performance.now()), signal);
  }

  /** Where the camera should be heading. */
  protected abstract aim(): View;

  protected abstract onPickUp(playerId: string, at: Point): void;

  create(): void {
    const drawGround = addGround(this, this.#island.seed, this.#scenery);
    const [flat, standing] = [new SpriteLayer(this), new SpriteLayer(this)];
    const [glows, air] = [new SpriteLayer(this, Phaser.BlendModes.ADD), new SpriteLayer(this)];
    this.#drawnAtMs = performance.now();
    this.#stage = { drawGround, layers: { flat, standing, glows, air } };
  }

  override update(): void {
    // Phaser smooths its own clock, and prediction needs the true one.
    const nowMs = performance.now();
    const dtMs = nowMs - this.#drawnAtMs;
    this.#drawnAtMs = nowMs;
    this.#moveEverybody(nowMs, dtMs);
    this.view = this.view ? easeView(this.view, this.aim(), dtMs) : this.aim();
    this.#draw(this.view, nowMs);
  }

  #react(event: IslandEvent, nowMs: number): void {
    if (event.type === "emote") this.crowd.emote(event.playerId, event.emote, nowMs);
    if (event.type !== "built") return;
    this.#scenery.celebrate(event.tile, nowMs);
    this.#sparks.dust(centreOf(event.tile), nowMs);
  }

  #moveEverybody(nowMs: number, dtMs: number): void {
    const places = new Map<string, Point>(this.#frames.rowsAt(nowMs).map((row) => [row.playerId, row]));
    for (const [playerId, player] of PLAYERS_HERE) {
      player.advance(nowMs);
      places.set(playerId, player.predictor.shownAt(nowMs));
    }
    this.crowd.admit(places, this.#link.lobby?.slots ?? [], nowMs);
    for (const [playerId, { figure }] of this.crowd.members) {
      if (figure.moveTo(places.get(playerId) ?? figure, dtMs)) this.#sparks.footfall(figure, nowMs);
      for (const tile of this.#island.guessPickUps(figure, nowMs)) {
        this.#sparks.pickUp(centreOf(tile), nowMs);
        this.onPickUp(playerId, figure);
      }
    }
  }

  #draw(view: View, nowMs: number): void {
    if (!this.#stage) return;
    const { drawGround, layers } = this.#stage;
    const hasShader = this.renderer.type === Phaser.WEBGL;
    const light = lightAt(this.#frames.timeMs, hasShader ? DUSK_STEPS.shader : DUSK_STEPS.canvas);
    const motionMs = prefersReducedMotion() ? 0 : nowMs;
    const heroScale = Math.max(1, (SMALLEST_HERO_REM * remOf(view)) / (HERO_BOX_M * view.pxPerM));
    const picture = { ...layers, view, light, quality: qualityOf(this), hasShader, nowMs, motionMs, heroScale };
    for (const layer of Object.values(layers)) layer.begin(view, light);

    drawGround(view, light, motionMs);
    const { figures } = this.crowd;
    this.#scenery.draw(picture, figures, (figure) => figure.draw(picture, this.textures));
    for (const figure of figures) figure.drawShadow(picture);
    for (const player of PLAYERS_HERE.values()) {
      const { x, y } = centreOf(player.target);
      const piece = player.heldPiece;
      if (piece && !player.whyNot(piece)) layers.flat.put(SAMPLES[piece], x, y).setAlpha(0.6);
      layers.flat.put(CURSOR, x, y, 1 + 0.03 * Math.sin(motionMs / 200));
    }
    this.#sparks.draw(picture);
    drawWildlife(picture, this.#island.seed);
    this.crowd.placeTags(picture, this.game.canvas.clientWidth / view.width, PLAYERS_HERE);
  }
}
