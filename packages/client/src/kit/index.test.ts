import { expect, test, vi } from "vitest";

vi.mock("phaser", () => {
  throw new Error("The kit's index imported Phaser, which phones must not load for it.");
});

test("the kit loads with no page and no Phaser", async () => {
  expect(await import("./index.ts")).toHaveProperty("FrameBuffer");
});
