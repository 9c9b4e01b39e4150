import { buildCourse } from "@romp/shared/games/dash/course";
import { type DashRow, JUMP_MS } from "@romp/shared/games/dash/view";
import { AT_REST } from "@romp/shared/input/input-state";
import { expect, test } from "vitest";
import { Racer } from "./racer.ts";

const course = buildCourse(1, "normal");
const ROW: DashRow = { playerId: "a", distance: 10, lane: 0, move: "idle", fuel: 1, coins: 0, place: 1, boost: 0 };

function shown() {
  const racer = new Racer("zip", ROW);
  const at = (nowMs: number, row: Partial<DashRow> = {}, input = {}) => {
    racer.update({ ...ROW, ...row }, { ...AT_REST, ...input }, course, nowMs, 16);
    return racer;
  };
  return { racer, at };
}

test("a jump leaves the ground on the frame after its edge, before any row shows it", () => {
  const { racer, at } = shown();
  racer.start("jump", 0);
  expect(at(16).move).toBe("jump");
  expect(racer.upM).toBeGreaterThan(0);
});

test("lane, running and plank show before any row does", () => {
  const { at } = shown();
  expect(at(16, {}, { lane: 1 }).acrossM).toBeGreaterThan(0.3);
  expect(at(32, {}, { running: true }).move).toBe("run");
  expect(at(48, {}, { plank: true }).move).toBe("fly");
  expect(at(64, { fuel: 0 }, { plank: true }).move).toBe("idle");
});

test("rows that trail a jump do not start it again", () => {
  const { racer, at } = shown();
  racer.start("jump", 0);
  expect(at(JUMP_MS + 80, { move: "jump" }).move).toBe("idle");
});

test.for(["jump", "duck"] as const)("an assisted %s, which has no edge, is taken from the rows", (move) => {
  expect(shown().at(0, { move }).move).toBe(move);
});

test("a jump replaces a crouch, but a crouch does not cut a jump short", () => {
  const { racer, at } = shown();
  racer.start("duck", 0);
  racer.start("jump", 100);
  racer.start("duck", 500);
  expect(at(520).move).toBe("jump");
});
