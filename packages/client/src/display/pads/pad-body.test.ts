import { TAP_CAP, TOGGLE_CAP } from "@romp/shared/input/input-state";
import { ARM_POSES, MOVES, RACE_MOVES } from "@romp/shared/input/moves";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pad } from "../../input/pad.ts";
import { BodyInput } from "../../net/body-input.ts";
import { bodyHints, driveBody } from "./pad-body.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(kind: Pad["kind"], moves = RACE_MOVES) {
  const sent: string[] = [];
  const [pad, life] = [new Pad("pad", kind, {}), new AbortController()];
  const body = new BodyInput({ heartbeatMs: 200, on() {}, send: (type: string) => sent.push(type) });
  driveBody(pad, body, moves, life.signal);
  return { pad, body, sent, life };
}

test("holding Run is as fast as the phone's toggle, and letting go stops", () => {
  const { pad, body } = start("keys");
  pad.update(["a"]);
  vi.advanceTimersByTime(2000);
  expect(body.intensity).toBe(TOGGLE_CAP);
  pad.update([]);
  expect(body.intensity).toBe(0);
});

test("drumming on Run is no faster than drumming on a phone", () => {
  const { pad, body } = start("keys");
  for (let tap = 0; tap < 20; tap++) {
    pad.update(tap % 2 ? [] : ["a"]);
    vi.advanceTimersByTime(40);
  }
  expect(body.intensity).toBe(TAP_CAP);
  vi.advanceTimersByTime(1000);
  expect(body.intensity).toBe(0);
});

test("a stick that wavers at its threshold changes one lane, and a held A jumps once", () => {
  const { pad, body, sent } = start("gamepad");
  body.setLane(-1);
  for (const tilt of [0.65, 0.55, 0.65, 0.5, 0.7]) pad.update(["a"], tilt, 0);
  expect(body.lane).toBe(0);
  expect(sent.filter((type) => type === "phone:jump")).toHaveLength(1);
});

test("handing the pad to a game's own controls lets go of everything", () => {
  const { pad, body, life } = start("gamepad");
  pad.update(["x", "y"]);
  expect(body).toMatchObject({ intensity: TOGGLE_CAP, plank: true });
  life.abort();
  vi.advanceTimersByTime(1000);
  expect(body).toMatchObject({ intensity: 0, plank: false });
});

const tap = (pad, button) => [[button], []].map((held) => pad.update(held));
const buttonsFor = (pad, moves, does) => bodyHints(pad, moves).find((hint) => hint.does === does).buttons;

test.for(["keys", "gamepad"])("on %s, the guide's buttons make all nine shapes, each with a duck", (kind) => {
  for (const moves of [
    ["arms", "duck"],
    ["lane", "jump", "duck", "arms"],
    ["arms", "duck", "choice"],
  ]) {
    const { pad, body, sent } = start(kind, moves);
    const [leftArm, rightArm] = buttonsFor(pad, moves, "Arms");
    const shapes = new Set();
    for (const _left of ARM_POSES) {
      tap(pad, leftArm);
      for (const _right of ARM_POSES) {
        for (const button of [rightArm, ...buttonsFor(pad, moves, "Duck")]) tap(pad, button);
        shapes.add(JSON.stringify(body.arms));
      }
    }
    expect(shapes.size).toBe(9);
    expect(sent.filter((type) => type !== "phone:input")).toEqual(Array(9).fill("phone:duck"));
    expect(body.lane).toBe(0);
  }
});

test.for(["keys", "gamepad"])("on %s, no two of any four moves share a button, beyond the directions", (kind) => {
  const pad = new Pad("pad", kind, {});
  const lists = Array.from({ length: 2 ** MOVES.length }, (_, bits) => MOVES.filter((_, bit) => bits & (1 << bit)));
  for (const moves of lists.filter(({ length }) => length <= 4)) {
    const hints = bodyHints(pad, moves);
    const buttonsOf = (directional) =>
      hints.flatMap(({ buttons, does }) =>
        ["Sidestep", "Steer", "Choose"].includes(does) === directional ? buttons : [],
      );
    const buttons = [...new Set(buttonsOf(true)), ...buttonsOf(false)];
    expect(new Set(buttons).size, moves.join()).toBe(buttons.length);
  }
});

test("the guide calls a move by its game's caption", () => {
  const hints = bodyHints(new Pad("pad", "keys", {}), ["jump", "duck"], { duck: () => "Shove" });
  expect(hints.map(({ does }) => does)).toEqual(["Jump", "Shove"]);
});

test("a move that is hidden leaves the guide, and the rest keep their buttons", () => {
  const hints = bodyHints(new Pad("pad", "keys", {}), ["aim", "jump"], {}, ["jump"]);
  expect(hints).toEqual([{ buttons: ["a"], does: "Jump" }]);
});

test("the directions are the four choices in a fan, and steering up does not jump", () => {
  const chooser = start("keys", ["choice"]);
  const chosen = [];
  chooser.body.on("choice", (index) => chosen.push(index));
  for (const button of ["left", "up", "down", "right"]) tap(chooser.pad, button);
  expect(chosen).toEqual([0, 1, 2, 3]);

  const { pad, body, sent } = start("gamepad", ["aim", "jump"]);
  pad.update([], 0.3, -0.9);
  expect(body.aim).toEqual({ x: 0.3, y: -0.9 });
  expect(sent).not.toContain("phone:jump");
});

test("where stillness is read, a runner is always moving, and letting go stops both within 150 ms", () => {
  const { pad, body } = start("keys", ["run", "still"]);
  pad.update(["a"]);
  vi.advanceTimersByTime(1000);
  expect(body).toMatchObject({ intensity: TOGGLE_CAP, motion: 1 });
  for (const _tap of [1, 2]) tap(pad, "a");
  vi.advanceTimersByTime(150);
  expect(body).toMatchObject({ intensity: 0, motion: 0 });
  vi.advanceTimersByTime(100);
  expect(body.intensity).toBe(0);
});
