import type { GameEvent } from "@romp/shared/games/game";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../games/offer.ts";
import type { Controls } from "../input/camera/handoff.ts";
import { letGoOfKeys } from "../kit/controls/touch-key.ts";
import type { GameClient } from "../kit/game-client.ts";
import { gameLinkOf } from "../kit/game-link.ts";
import { lessonsOf } from "../kit/lessons.ts";
import type { BodyInput } from "../net/body-input.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill, measure } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { commonWords } from "../words/common.ts";
import { phoneWords } from "../words/phone.ts";
import { heroPicker } from "./hero-picker.ts";
import type { MotionMode } from "./motion/motion-mode.ts";
import type { Screen } from "./screen.ts";

type Mount = (root: HTMLElement, signal: AbortSignal) => void;

/** Where a player's input comes from: a game's touch controls, in play or for practice, the camera, or the phone's motion. */
export class ControlsArea {
  readonly element = el("div", { className: "controls-area" });
  /** Shows large on a camera player's screen: a game's prompt, or a secret pose. */
  readonly #cameraPanel = el("div");
  #panelShown = new AbortController();
  readonly #link: PhoneLink;
  readonly #body: BodyInput;
  readonly #onSource: (source: Controls) => void;
  #screen: Screen | null = null;
  #game = "";
  #scene: ServerMessages["game:scene"] | null = null;
  /** What has happened since `#scene` while the camera was on. The touch controls catch up on it. */
  #missed: GameEvent[] = [];
  #source: Controls = "touch";
  /** Aborts when the player changes to another. */
  #sourceLife = new AbortController();
  #motion: Promise<MotionMode> | null = null;
  #mounted = new AbortController();
  /** Tells the latest load from slower ones that it has overtaken. */
  #loads = 0;

  constructor(link: PhoneLink, body: BodyInput, onSource: (source: Controls) => void, signal: AbortSignal) {
    this.#link = link;
    this.#body = body;
    this.#onSource = onSource;
    measure(this.element, (width, height) => {
      const { classList } = this.element;
      classList.toggle("area-landscape", width > height);
      classList.toggle("area-wide", width >= 500 && width >= 1.6 * height);
      classList.toggle("area-cramped", width < 500 && height <= 340);
    });
    link.on("status", () => this.#tellPlaysWith(), signal);
    link.on("game:scene", (scene) => this.#onScene(scene), signal);
    link.on("game:event", (event) => this.#camera && this.#missed.push(event), signal);
    signal.addEventListener("abort", () => {
      this.#panelShown.abort();
      this.#sourceLife.abort();
      this.#clear();
    });
  }

  get isRunningByTouch(): boolean {
    return this.#source === "touch" && this.#body.intensity > 0;
  }

  get #camera(): boolean {
    return this.#source === "camera";
  }

  follow(screen: Screen, game: string): void {
    if (screen === this.#screen && game === this.#game) return;
    // Only a start carries on what was held, so that someone running in the countdown gets away at once.
    const starting = this.#screen === "lobby" && screen === "playing" && game === this.#game;
    if (!starting) this.letGo();
    if (this.#screen === "playing" && screen !== "playing") this.#scene = null;
    this.#screen = screen;
    this.#game = game;
    if (this.#source !== "touch" && gameClient(game)?.needsWorld) this.#useTouch();
    else this.#showControls();
  }

  /** Releases whatever thumbs were holding. A camera sees for itself when a body stops. */
  letGo(): void {
    if (this.#camera) return;
    letGoOfKeys(this.element);
    this.#body.release();
  }

  use(source: Controls): void {
    if (source === "camera") this.#useCamera();
    else if (source === "motion") this.#useMotion();
    else this.#useTouch();
  }

  #useCamera(): void {
    this.letGo();
    this.#setSource("camera");
    void this.#showPanel();
    void this.#swapIn(async () => {
      const { mountCameraMode } = await import("../input/camera/camera-mode.ts");
      return (root, signal) =>
        mountCameraMode(root, {
          link: this.#link,
          body: this.#body,
          signal,
          moves: () => lessonsOf(gameClient(this.#game)),
          panel: this.#cameraPanel,
          useTouch: () => this.#useTouch(),
          heroPicker: (shown) => heroPicker(this.#link, shown),
        });
    });
  }

  #useMotion(): void {
    this.letGo();
    this.#setSource("motion");
    const { signal } = this.#sourceLife;
    const context = { link: this.#link, body: this.#body, signal, useTouch: () => this.#useTouch() };
    this.#motion = import("./motion/motion-mode.ts").then(({ MotionMode }) => new MotionMode(context));
    // The next controls to be shown report a failure.
    this.#motion.catch(() => null);
    this.#showControls();
  }

  #useTouch(): void {
    this.#setSource("touch");
    this.#body.present = true;
    this.letGo();
    this.#showControls();
  }

  #setSource(source: Controls): void {
    this.#clear();
    this.#sourceLife.abort();
    this.#sourceLife = new AbortController();
    this.#motion = null;
    this.#source = source;
    this.#onSource(source);
    this.#tellPlaysWith();
  }

  /** A Cup offers only games that everyone can play. */
  #tellPlaysWith(): void {
    const playsWith = this.#source;
    if (this.#link.slot?.playsWith !== playsWith) this.#link.send("set_plays_with", { playsWith });
  }

  #onScene(scene: ServerMessages["game:scene"]): void {
    this.#scene = scene;
    this.#missed = [];
    if (this.#screen === "playing") this.#showControls();
  }

  async #showPanel(): Promise<void> {
    this.#panelShown.abort();
    this.#panelShown = new AbortController();
    const { signal } = this.#panelShown;
    fill(this.#cameraPanel);
    if (!this.#camera || this.#screen !== "playing" || this.#scene?.game !== this.#game) return;
    const panelOf = await gameClient(this.#game)?.loadPanel?.();
    if (!signal.aborted) fill(this.#cameraPanel, panelOf?.({ link: gameLinkOf(this.#link), signal }));
  }

  #showControls(): void {
    void this.#showPanel();
    if (this.#camera) return;
    const client = gameClient(this.#game);
    const playing = this.#screen === "playing";
    if (!client || !(playing || this.#screen === "lobby")) this.#clear();
    else if (!playing || this.#scene?.game === this.#game) {
      const context = { link: gameLinkOf(this.#link), body: this.#body, scene: playing ? this.#scene?.scene : null };
      const load = async (): Promise<Mount> => {
        const mountControls = await this.#loadControls(client);
        return (root, signal) => mountControls(root, { ...context, signal });
      };
      void this.#link.holdGameEvents(this.#swapIn(load), playing ? this.#missed.splice(0) : []);
    }
  }

  async #loadControls(client: GameClient): ReturnType<GameClient["loadControls"]> {
    return this.#motion ? (await this.#motion).loadControls(client) : client.loadControls();
  }

  /** The old controls stay until the new ones have loaded, so nothing flickers. */
  async #swapIn(load: () => Promise<Mount>): Promise<void> {
    const turn = ++this.#loads;
    const mount = await load().catch((): Mount => offerReload);
    if (turn !== this.#loads) return;
    this.#clear();
    this.#mounted = new AbortController();
    mount(this.element, this.#mounted.signal);
  }

  #clear(): void {
    this.#loads++;
    letGoOfKeys(this.element);
    this.#mounted.abort();
    fill(this.element);
  }
}

/** A browser remembers a failed import, so only a reload can fetch it again. The seat survives one. */
function offerReload(root: HTMLElement): void {
  const reload = button(commonWords.loadAgain(), () => location.reload(), "main");
  fill(root, el("div", { className: "controls-failed", role: "alert" }, phoneWords.controlsFailed(), reload));
}
