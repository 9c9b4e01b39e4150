/** The part of a face that needs Phaser, which only the display loads. */
import type { Move } from "@romp/shared/input/moves";
import { lookOf } from "@romp/shared/looks";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type Phaser from "phaser";
import type { SceneContext } from "../game-client.ts";
import { heroCellPx, heroFrame } from "../heroes/hero-atlas.ts";
import type { HeroMove } from "../heroes/stance.ts";
import { frameZoom } from "../stage/frame.ts";
import { DemoLink } from "./demo-link.ts";
import type { Face } from "./face.ts";
import { FaceScene } from "./face-scene.ts";
import { heroSizeOf } from "./line-up.ts";

export { phoneViewOf } from "./phone-view.ts";

/** A game's first moments are seldom its most telling. */
const DEMO_FROM_MS = 2500;
const CLIP_OF: Partial<Record<Move, HeroMove>> = { run: "run", aim: "run", jump: "jump", duck: "duck", plank: "fly" };

/** A class for each game, since the display remembers by class what quality a scene can afford. */
export function sceneOf(face: Face): new (context: SceneContext) => Phaser.Scene {
  return class extends FaceScene {
    constructor(context: SceneContext) {
      super(face, context);
    }
  };
}

export function demoOf(face: Face): new () => Phaser.Scene {
  // Only the scene holds its link, so the two go together and nothing needs aborting.
  const { signal } = new AbortController();
  return class extends FaceScene {
    #link: DemoLink;
    #beganAtMs: number | undefined;

    constructor(link = new DemoLink(face.game, 1)) {
      super(face, { link, signal });
      this.#link = link;
    }

    override update(): void {
      if (this.#link.rehearsal.isOver) {
        this.#link = new DemoLink(face.game, Math.round(performance.now()));
        this.#beganAtMs = undefined;
        this.follow({ link: this.#link, signal });
        this.scene.restart();
        return;
      }
      this.#beganAtMs ??= performance.now() - DEMO_FROM_MS;
      this.#link.playUntil(performance.now() - this.#beganAtMs);
      super.update();
    }
  };
}

/** Bakes the heroes' moves, a few to a frame. Baked at first use, each would hold up the game. */
export async function bakeHeroes(face: Face, { textures, scale }: Phaser.Game, { slots }: Lobby): Promise<void> {
  const cellPx = heroCellPx(heroSizeOf(face, slots.length) * frameZoom(scale.width, scale.height));
  const clips = [
    "idle",
    ...(face.game.moves ?? []).flatMap((move) => CLIP_OF[move] ?? []),
    "stumble",
    "cheer",
  ] as const;
  // A crowd's heroes are small, and must be ready in the same countdown.
  const perFrame = Math.ceil(slots.length / 10);
  for (const clip of clips) {
    for (const [index, slot] of slots.entries()) {
      const look = lookOf(slot);
      if (look) heroFrame(textures, look, "front", clip, 0, cellPx);
      if (index % perFrame === 0) await new Promise(requestAnimationFrame);
    }
  }
}
