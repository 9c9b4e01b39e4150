import { expect, test, vi } from "vitest";

// Both need a browser as they load.
vi.mock("phaser", () => ({ default: { Scene: class {} } }));
vi.stubGlobal("matchMedia", () => ({ matches: false }));

/** What a game copied from the first release's tug of war imports, by the paths that it uses. */
const IMPORTS: [string, () => Promise<object>, string[]][] = [
  ["art/hero-atlas", () => import("../src/art/hero-atlas.ts"), ["MOVE_DURATION_MS"]],
  ["art/heroes/pen", () => import("../src/art/heroes/pen.ts"), ["Pen", "oval", "slab"]],
  ["art/palette", () => import("../src/art/palette.ts"), ["PALETTE"]],
  ["controller/run-pads", () => import("../src/controller/run-pads.ts"), ["runPads"]],
  ["controller/touch-key", () => import("../src/controller/touch-key.ts"), ["touchKey"]],
  ["display/stage/frame", () => import("../src/display/stage/frame.ts"), ["FRAME"]],
  ["display/stage/stage-scene", () => import("../src/display/stage/stage-scene.ts"), ["StageScene"]],
  ["games/registry", () => import("../src/games/registry.ts"), ["GAME_CLIENTS"]],
  ["net/frame-buffer", () => import("../src/net/frame-buffer.ts"), ["FrameBuffer"]],
  ["ui/dom", () => import("../src/ui/dom.ts"), ["el"]],
  ["ui/haptics", () => import("../src/ui/haptics.ts"), ["buzz"]],
];

test.each(IMPORTS)("a game made for the first release still finds what it imports from %s", async (_, load, names) => {
  expect(Object.keys(await load())).toEqual(expect.arrayContaining(names));
});
