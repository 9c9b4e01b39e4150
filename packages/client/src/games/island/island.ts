import type { GameClient } from "../game-client.ts";

/** Phones import this too, so the scene and the controls load only when they are shown. */
export const island: GameClient = {
  title: "Island",
  blurb: "Roam, gather shells and build together. What you build stays.",
  needsWorld: true,
  tune: "island",
  loadScene: async () => (await import("./display-scene.ts")).DisplayScene,
  loadControls: async () => (await import("./controls/controls.ts")).mountIslandControls,
  padControls: {
    hints: [
      { buttons: ["left", "up", "down", "right"], does: "Walk" },
      { buttons: ["a"], does: "Build" },
      { buttons: ["b"], does: "Remove" },
      { buttons: ["x"], does: "Next piece" },
      { buttons: ["y"], does: "Emote" },
    ],
    load: async () => (await import("./controls/pad-controls.ts")).startPadPlayer,
  },
};
