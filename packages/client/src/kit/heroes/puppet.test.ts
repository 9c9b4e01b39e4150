import { AT_REST } from "@romp/shared/input/input-state";
import { expect, test } from "vitest";
import { MOVE_DURATION_MS } from "./hero-atlas.ts";
import { Puppet } from "./puppet.ts";

test("a jump interrupts a run, peaks halfway, and hands back to the run", () => {
  const puppet = new Puppet();
  puppet.input = { ...AT_REST, running: true, intensity: 1 };
  puppet.fire("jump", 1000);
  expect(puppet.poseAt(1000 + MOVE_DURATION_MS.jump / 2, "idle")).toMatchObject({ move: "jump", lift: 1 });
  expect(puppet.poseAt(1000 + MOVE_DURATION_MS.jump, "idle")).toMatchObject({ move: "run", lift: 0 });
});

test("after a minute with no frames, the first one shows the present", () => {
  const puppet = new Puppet();
  puppet.poseAt(0, "idle");
  for (let atMs = 0; atMs < 59_000; atMs += 1000) puppet.fire("duck", atMs);
  puppet.input = { ...AT_REST, lane: -1 };
  expect(puppet.poseAt(60_000, "cheer")).toMatchObject({ move: "cheer", lane: -1, lift: 0 });
});
