import type { GameClient } from "../game-client.ts";

export const haul: GameClient = {
  title: "Haul",
  blurb: "Run to pull. Jump on the call to heave.",
  moves: ["run", "jump"],
  tune: "race",
  loadScene: async () => (await import("./haul-scene.ts")).HaulScene,
  loadControls: async () => (await import("./controls.ts")).mountHaulControls,
};
