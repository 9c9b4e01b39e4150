import { teamOf } from "@romp/shared/kit/teams";
import Phaser from "phaser";
import { el } from "../../ui/dom.ts";
import { words } from "../../words/kit.ts";
import type { SceneContext } from "../game-client.ts";
import { FRAME } from "../stage/frame.ts";
import { StageScene } from "../stage/stage-scene.ts";
import type { Face, Now } from "./face.ts";
import { guarded } from "./faults.ts";
import { Follower } from "./follower.ts";
import { drawLeaders } from "./leaders.ts";
import { heroSizeOf, isCrowd } from "./line-up.ts";
import { PhaserStage } from "./phaser-stage.ts";
import * as signs from "./signs.ts";
import type { Picture } from "./stage.ts";

const MIDDLE = FRAME.width / 2;
const URGENT_S = 5;
const POP_MS = 160;
/** In a crowd, one player's sounds and sparks speak for all who do the same within this long. */
const CHORUS_MS = 220;
const TEAM_X = [150, 1130, 420, 860];

function verdict({ players, isTogether }: Now): string {
  const winners = players.filter(({ place }) => place === 1);
  const [first] = winners;
  if (!first) return words.soClose();
  if (players.length === 1 || isTogether) return words.wellPlayed();
  if (first.team !== null && winners.every(({ team }) => team === first.team)) {
    return words.wins({ name: teamOf(first.team).name() });
  }
  return winners.length === 1 ? words.wins({ name: first.name }) : words.tie();
}

/** The how-to card's copy has no sound and no layer for text. */
export type FaceContext = Pick<SceneContext, "link" | "signal"> & Partial<SceneContext>;

/** Runs a face on the big screen, and adds what every game has: the clock, the teams, the banner and the ending. */
export class FaceScene extends StageScene {
  readonly #face: Face;
  #context!: FaceContext;
  #follower!: Follower;
  #stage!: PhaserStage;
  #backdrop: Picture<undefined> | undefined;
  /** The banner again, for a screen reader. */
  readonly #heading = el("h1", { className: "unseen", ariaLive: "polite" });
  readonly #heardAtMs = new Map<string, number>();
  #bannerAtMs = 0;
  #hasCheered = false;

  constructor(face: Face, context: FaceContext) {
    super();
    this.#face = face;
    context.hud?.append(this.#heading);
    this.follow(context);
  }

  /** Starts on a playing of the game. */
  protected follow(context: FaceContext): void {
    this.#context = context;
    this.#follower = new Follower(this.#face.game, context.link, context.signal);
    this.#hasCheered = false;
  }

  protected override addScenery(): void {
    if (!this.#face.backdrop) super.addScenery();
  }

  override create(): void {
    super.create();
    const stage = new PhaserStage(this, this.view, this.#context.sound);
    const { backdrop } = this.#face;
    this.#backdrop = backdrop && {
      box: this.view,
      paint: (pen) => guarded(this.#face, "backdrop", () => backdrop(pen, this.view)),
    };
    this.#stage = stage;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => stage.layers.forget());
  }

  override update(): void {
    super.update();
    const [face, stage] = [this.#face, this.#stage];
    if (this.#backdrop) stage.put(this.#backdrop, { x: 0, y: 0 });
    const instant = this.#follower.at(performance.now());
    if (instant) {
      const { now, events } = instant;
      stage.beginFrame(now, heroSizeOf(face, now.seats));
      guarded(face, "draw", () => face.draw(stage, now));
      for (const event of events) {
        const player = now.players.find(({ id }) => id === event.playerId);
        stage.isHushed = player !== undefined && isCrowd(now.seats) && this.#isEcho(event.type, now.timeMs);
        guarded(face, `on.${event.type}`, () => face.on?.[event.type]?.(stage, { event, now, player }));
      }
      stage.isHushed = false;
      if (now.overForMs !== null) this.#celebrate(now);
      else if (isCrowd(now.seats)) drawLeaders(stage, now);
      stage.drawTagsAndSparks();
      this.#drawSigns(now);
      guarded(face, "tune", () => this.#conduct(now));
    }
    stage.layers.endFrame();
  }

  #isEcho(type: string, timeMs: number): boolean {
    const isEcho = Math.abs(timeMs - (this.#heardAtMs.get(type) ?? Number.NEGATIVE_INFINITY)) < CHORUS_MS;
    if (!isEcho) this.#heardAtMs.set(type, timeMs);
    return isEcho;
  }

  #celebrate(now: Now): void {
    this.#stage.banner(verdict(now), "warn");
    this.#stage.clock(null);
    if (this.#hasCheered) return;
    this.#hasCheered = true;
    this.#stage.play("finish");
    for (const x of [MIDDLE - 300, MIDDLE + 300]) this.#stage.burst({ x, y: 160, count: 30, speed: 600 });
  }

  #drawSigns({ timeMs, round }: Now): void {
    const stage = this.#stage;
    const { teams = 0, seconds = 0 } = this.#face.game.rules;
    for (const [team, x] of TEAM_X.slice(0, teams).entries()) stage.sign(signs.teamPlaque, [team], { x, y: 34 });

    const { banner, clockMs = round.count > 1 ? undefined : 1000 * seconds - timeMs } = stage.wanted;
    const leftS = Math.max(0, Math.ceil((clockMs ?? 0) / 1000));
    const count = words.round({ round: round.index + 1, count: round.count });
    const kind = clockMs === undefined ? "rounds" : leftS <= URGENT_S ? "urgent" : "seconds";
    const text = kind === "rounds" ? count : words.number({ value: leftS });
    if (clockMs !== null) stage.sign(signs.clock, [text, kind], { x: MIDDLE, y: 34 });

    if (this.#heading.textContent !== (banner?.text ?? "")) {
      this.#heading.textContent = banner?.text ?? "";
      this.#bannerAtMs = performance.now();
    }
    const unpopped = stage.isCalm ? 0 : Math.max(0, 1 - (performance.now() - this.#bannerAtMs) / POP_MS);
    if (banner) stage.sign(signs.banner, [banner.text, banner.tone], { x: MIDDLE, y: 112, scale: 1 + 0.18 * unpopped });
  }

  #conduct(now: Now): void {
    const { link, sound } = this.#context;
    const { tune = "race" } = this.#face;
    if (link.lobby?.phase !== "playing") return;
    const playing = typeof tune === "function" ? tune(now) : tune;
    sound?.music(now.overForMs === null && !link.lobby.paused ? playing : null, now.timeMs / 1000);
  }
}
