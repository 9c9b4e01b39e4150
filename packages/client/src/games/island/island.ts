import { words as about } from "@romp/shared/games/island/words";
import { type GameClient, loadShowScene } from "../../kit/index.ts";
import { toolNames, words } from "./words.ts";

/** Phones import this too, so the scene and the controls load only when they are shown. */
export const island: GameClient = {
  get title() {
    return about.title();
  },
  get blurb() {
    return about.blurb();
  },
  needsWorld: true,
  tune: "island",
  loadScene: async () => (await import("./display-scene.ts")).DisplayScene,
  async loadControls() {
    const [{ mountIslandControls }, showScene] = await Promise.all([import("./controls/controls.ts"), loadShowScene()]);
    return (root, context) => mountIslandControls(root, context, showScene);
  },
  padControls: {
    get hints() {
      return [
        { buttons: ["left", "up", "down", "right"], does: words.walk() },
        { buttons: ["a"], does: words.build() },
        { buttons: ["b"], does: toolNames.remove() },
        { buttons: ["x"], does: words.nextPiece() },
        { buttons: ["y"], does: words.emote() },
      ] as const;
    },
    load: async () => (await import("./controls/pad-controls.ts")).startPadPlayer,
  },
};
