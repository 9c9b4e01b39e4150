import type { GameClient } from "../game-client.ts";

export const tug: GameClient = {
  title: "Tug of war",
  blurb: "Run to pull. Jump on the call to heave.",
  moves: ["run", "jump"],
  tune: "race",
  loadScene: async () => (await import("./tug-scene.ts")).TugScene,
  loadControls: async () => (await import("./controls.ts")).mountTugControls,
};
