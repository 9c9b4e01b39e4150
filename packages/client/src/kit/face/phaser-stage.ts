import type { Look } from "@romp/shared/looks";
import Phaser from "phaser";
import { PALETTE } from "../../ui/palette.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { words } from "../../words/kit.ts";
import { HERO_ORIGIN, heroCellPx, heroFrame, MOVE_DURATION_MS } from "../heroes/hero-atlas.ts";
import { oval } from "../pen.ts";
import type { Effect } from "../sound/effects.ts";
import type { Sound } from "../sound/sound.ts";
import { type Box, FRAME } from "../stage/frame.ts";
import { type Quality, qualityOf } from "../stage/quality.ts";
import type { Cast, Now } from "./face.ts";
import { Layers } from "./layers.ts";
import { isCrowd } from "./line-up.ts";
import * as signs from "./signs.ts";
import { Sparks } from "./sparks.ts";
import {
  type Choice,
  type HeroPlacing,
  type Picture,
  type Placing,
  type Point,
  picture,
  type Stage,
  type Tone,
} from "./stage.ts";
import { badgeChip, crown, crowned, nameTag } from "./tags.ts";

const shadow = picture({ left: -64, top: -14, width: 128, height: 28 }, (pen) =>
  pen.flat(oval(0, 0, 62, 12), "#241a4a44"),
);
const JUMP_HEIGHT = 0.45;
/** A tag with less room than this keeps it all for the name, and its badge goes by the hero's foot. */
const ROOM_FOR_BADGE = 190;
const numeral = (value: string | number): string => (typeof value === "number" ? words.number({ value }) : value);
const colorOf = (css: string): number => Phaser.Display.Color.HexStringToColor(css).color;

/** The stage on a Phaser scene. Tags, sparks and signs go in front of all else, so they wait for the end of the frame. */
export class PhaserStage implements Stage {
  readonly view: Box;
  isCalm = false;
  /** While true, sounds and sparks are left out. */
  isHushed = false;
  /** What the face has asked for in this frame. */
  wanted: { banner?: { text: string; tone: Tone }; clockMs?: number | null } = {};
  readonly layers: Layers;
  readonly #scene: Phaser.Scene;
  readonly #sound: Pick<Sound, "play"> | undefined;
  readonly #sparks = new Sparks();
  #tags: (() => void)[] = [];
  #crowns: Placing[] = [];
  #crowned: readonly Cast[] = [];
  #isCrowd = false;
  #hasBadges = true;
  #timeMs = 0;
  #heroSize = 0;

  constructor(scene: Phaser.Scene, view: Box, sound: Pick<Sound, "play"> | undefined) {
    this.#scene = scene;
    this.view = view;
    this.#sound = sound;
    this.layers = new Layers(scene);
  }

  get quality(): Quality {
    return qualityOf(this.#scene);
  }

  beginFrame({ timeMs, players, seats, isTogether }: Now, heroSize: number): void {
    this.#hasBadges = !isTogether;
    this.#crowned = crowned(players);
    this.#crowns = [];
    this.#isCrowd = isCrowd(seats);
    this.#timeMs = timeMs;
    this.#heroSize = heroSize;
    this.isCalm = prefersReducedMotion();
    this.wanted = {};
    this.#tags = [];
  }

  drawTagsAndSparks(): void {
    for (const drawTag of this.#tags) drawTag();
    for (const at of this.#crowns) this.put(crown, at);
    this.#sparks.draw(this, this.#timeMs);
  }

  /** Shows one of `signs`, painted again only when its arguments differ. */
  sign<Args extends unknown[]>(
    make: (...args: Args) => Picture<string>,
    args: Args,
    at: Placing,
    key = args.join("\n"),
  ): void {
    this.layers.show(() => make(...args), make, key, at);
  }

  put<Variant>(art: Picture<Variant>, at: Placing & { variant?: Variant }): void {
    this.layers.show(art, art, at.variant as Variant, at);
  }

  hero(who: Cast | Look, at: HeroPlacing): void {
    const { x, y, size = this.#heroSize, angle = 0, alpha = 1, fromBehind } = at;
    const [player, look] = typeof who === "string" ? [undefined, who] : [who, who.look];
    const doing = at.move ? undefined : player?.doing;
    const move = at.move ?? doing?.move ?? "idle";
    const phase = at.phase ?? doing?.phase ?? (this.#timeMs / MOVE_DURATION_MS[move]) % 1;
    const lift = at.lift ?? (doing?.lift ?? 0) * JUMP_HEIGHT * size;
    if (at.shadow ?? !this.#isCrowd)
      this.put(shadow, { x, y, alpha, scale: size / 230 / (1 + Math.max(0, lift) / size) });
    // One cell for the whole game, or a hero who grows would be baked again at each size.
    const cellPx = heroCellPx(Math.max(this.#heroSize, size / 1.5) * this.#scene.cameras.main.zoom);
    const { key, frame } = heroFrame(this.#scene.textures, look, fromBehind ? "back" : "front", move, phase, cellPx);
    const image = this.layers.image().setTexture(key, frame).setOrigin(HERO_ORIGIN.x, HERO_ORIGIN.y);
    image
      .setPosition(x, y - lift)
      .setScale(size / cellPx)
      .setRotation(angle)
      .setAlpha(alpha);
    if (!player || at.tag === "none") return;
    this.#tags.push(() => this.#tag(player, { ...at, size, lift }));
    if (!this.#crowned.some(({ id }) => id === player.id)) return;
    const height =
      size * (at.tag === "above" ? 0.92 + 26 / size : move === "duck" || move.startsWith("squat") ? 0.56 : 0.72);
    const scale = Phaser.Math.Clamp(size / 190, 0.6, 1.2);
    this.#crowns.push({ x: x + height * Math.sin(angle), y: y - lift - height * Math.cos(angle), scale, angle });
  }

  text(text: string | number, at: Placing & { size?: number; color?: string }): void {
    this.sign(signs.lettering, [numeral(text), at.size ?? 40, at.color ?? PALETTE.cream], at);
  }

  line(points: readonly Point[], { width, color, alpha }: { width: number; color: string; alpha?: number }): void {
    this.layers
      .graphics()
      .lineStyle(width, colorOf(color), alpha)
      .strokePoints(points as Phaser.Math.Vector2[]);
  }

  shape(points: readonly Point[], { color, alpha }: { color: string; alpha?: number }): void {
    this.layers
      .graphics()
      .fillStyle(colorOf(color), alpha)
      .fillPoints(points as Phaser.Math.Vector2[], true);
  }

  banner(text: string, tone: Tone = "plain"): void {
    this.wanted.banner = { text, tone };
  }

  clock(leftMs: number | null): void {
    this.wanted.clockMs = leftMs;
  }

  choices(choices: readonly Choice[], { y = 650, right }: { y?: number; right?: number } = {}): void {
    choices.forEach((choice, index) => {
      const verdict = right === undefined ? "open" : index === right ? "right" : "wrong";
      const x = FRAME.width / 2 + (index - (choices.length - 1) / 2) * 312;
      const at = { x, y, scale: verdict === "wrong" ? 0.7 : 1 };
      this.sign(signs.choicePlate, [choice, index, verdict], at, JSON.stringify([choice, index, verdict]));
    });
  }

  burst(at: Parameters<Stage["burst"]>[0]): void {
    if (!this.isCalm && !this.isHushed) this.#sparks.burst(at, this.quality.particles, this.#timeMs);
  }

  pop(text: string, at: Parameters<Stage["pop"]>[1]): void {
    this.#sparks.pop(text, at, this.#timeMs);
  }

  shake(): void {
    if (!this.isCalm) this.#scene.cameras.main.shake(180, 0.005);
  }

  play(effect: Effect, { x = FRAME.width / 2, semitones }: { x?: number; semitones?: number } = {}): void {
    if (this.isHushed) return;
    this.#sound?.play(effect, { pan: Phaser.Math.Clamp((1.4 * x) / FRAME.width - 0.7, -1, 1), semitones });
  }

  #tag(player: Cast, placing: HeroPlacing & { size: number; lift: number }): void {
    const { x, y, size, lift, tag, tagWidth = Math.max(136, 0.88 * this.#heroSize) } = placing;
    const scale = Phaser.Math.Clamp(tagWidth / 145, 0.74, 1.15);
    const most = Math.round(tagWidth / scale);
    const side = tag === "left" ? -1 : tag === "right" ? 1 : 0;
    const above = { x, y: y - lift - 0.92 * size - 8 };
    const below = { x, y: y + (this.#isCrowd ? 14 : 24) * scale };
    const beside = { x: x + side * 0.36 * size, y: y - 0.3 * size };
    const at = typeof tag === "object" ? tag : tag === "above" ? above : side ? beside : below;
    const badge = this.#hasBadges ? numeral(placing.badge ?? "") : "";
    const inside = most >= ROOM_FOR_BADGE ? badge : "";
    const key = [player.name, player.color, player.team, inside, most, side].join("\n");
    this.sign(nameTag, [player, inside, most, side], { x: at.x, y: at.y, scale }, key);
    if (badge !== inside)
      this.sign(badgeChip, [badge], {
        x: at.x - (this.#isCrowd ? 0.38 : 0.27) * Math.min(size, tagWidth),
        y: at.y - 26 * scale,
        scale,
      });
  }
}
