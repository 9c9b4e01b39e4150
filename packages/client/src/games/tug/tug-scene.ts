import { isHeave, LONGEST_MS, type TugEvent, type TugRow, WIN_M } from "@romp/shared/games/tug/tug";
import type Phaser from "phaser";
import { MOVE_DURATION_MS } from "../../kit/heroes/hero-atlas.ts";
import { oval, type Pen, slab } from "../../kit/pen.ts";
import { type Box, FRAME } from "../../kit/stage/frame.ts";
import { StageScene } from "../../kit/stage/stage-scene.ts";
import { FrameBuffer } from "../../net/frame-buffer.ts";
import { el } from "../../ui/dom.ts";
import { PALETTE } from "../../ui/palette.ts";
import type { SceneContext } from "../game-client.ts";

const [MIDDLE, GROUND, METRE] = [FRAME.width / 2, 620, 44];
const box = (x: number, y: number): Box => ({ left: -x, top: -y, width: 2 * x, height: 2 * y });

function paintRope(pen: Pen): void {
  pen.tube("M-490 0H490", 11, "#e0b070");
  for (let x = -480; x < 480; x += 16) pen.line(`M${x} 4l8 -8`, 2.5, "#9a6a38");
  pen.solid("M-24 -6H24L0 62Z", PALETTE.sun);
}

function paintSandbag(pen: Pen): void {
  pen.solid("M-14 -112L-26 -138H26L14 -112Z", "#c9a26b");
  pen.solid(oval(0, -58, 66, 60), "#c9a26b");
  pen.letters("50 kg", 0, -54, 34, PALETTE.cream);
}

function paintTooEarly(pen: Pen): void {
  pen.solid(slab(0, 0, 44, 30, 14), PALETTE.coral);
  pen.letters("Too", 0, -11, 24, PALETTE.cream);
  pen.letters("early!", 0, 12, 24, PALETTE.cream);
}

export class TugScene extends StageScene {
  readonly #link: SceneContext["link"];
  readonly #frames = new FrameBuffer<TugRow>(["rope"], 67, ["rope"]);
  readonly #yankedAtMs = new Map<string, number>();
  readonly #call = el("h1", { className: "shout", style: { "padding-top": "7rem", "font-size": "5rem" } });
  #rope!: Phaser.GameObjects.Image;
  #sandbag!: Phaser.GameObjects.Image;
  #pullers: Record<"hero" | "tooEarly", Phaser.GameObjects.Image>[] = [];

  constructor({ link, sound, hud, signal }: SceneContext) {
    super();
    this.#link = link;
    hud.append(el("div", { className: "frame" }, this.#call));
    this.#frames.follow(link, signal);
    const onYank = (event: unknown): void => {
      this.#yankedAtMs.set((event as TugEvent).playerId, performance.now());
      sound.play("boost");
    };
    link.on("game:event", onYank, signal);
  }

  override create(): void {
    super.create();
    for (const side of [-1, 1]) {
      const line = this.paint("line", box(12, 64), (pen) => pen.solid(slab(0, 0, 7, 58, 6), PALETTE.cream));
      line.setPosition(MIDDLE + side * WIN_M * METRE, GROUND + 10);
    }
    this.#pullers = Array.from({ length: 8 }, () => ({
      hero: this.addBlank(),
      tooEarly: this.paint("too early", box(50, 36), paintTooEarly),
    }));
    this.#rope = this.paint("rope", box(500, 70), paintRope);
    this.#sandbag = this.paint("sandbag", box(72, 144), paintSandbag);
  }

  override update(): void {
    super.update();
    const nowMs = performance.now();
    const rows = this.#frames.rowsAt(nowMs);
    const { timeMs } = this.#frames;
    const x = MIDDLE + (rows[0]?.rope ?? 0) * METRE;
    const secondsLeft = Math.ceil((LONGEST_MS - timeMs) / 1000);
    const call = isHeave(timeMs) ? "Heave! Jump now!" : `Run to pull! ${secondsLeft} s left`;
    if (this.#call.textContent !== call) this.#call.textContent = call;
    this.#call.style.color = isHeave(timeMs) ? PALETTE.sun : PALETTE.cream;
    this.#rope.setPosition(x, GROUND - 58);
    const emptySide = [-1, 1].find((side) => !rows.some((row) => row.side === side));
    this.#sandbag.setVisible(emptySide !== undefined).setPosition(x + 440 * (emptySide ?? 0), GROUND);
    for (const [index, { hero, tooEarly }] of this.#pullers.entries()) {
      const row = rows[index];
      const heroId = this.#link.lobby?.slots.find(({ playerId }) => playerId === row?.playerId)?.heroId;
      hero.setVisible(Boolean(heroId));
      tooEarly.setVisible(row?.cue === "early");
      if (!row || !heroId) continue;
      const yank = (nowMs - (this.#yankedAtMs.get(row.playerId) ?? -1e9)) / MOVE_DURATION_MS.jump;
      const move = yank < 1 ? "jump" : row.effort > 0 ? "run" : "idle";
      this.pose(hero, heroId, move, yank < 1 ? yank : nowMs / MOVE_DURATION_MS[move], 190);
      const inFront = rows.slice(0, index).filter(({ side }) => side === row.side).length;
      hero.setPosition(x + row.side * (170 + 96 * inFront), GROUND).setRotation(0.3 * row.side * row.effort);
      tooEarly.setPosition(hero.x, GROUND - 215);
    }
  }
}
