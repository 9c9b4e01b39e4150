import { TAP_CAP, TOGGLE_CAP } from "@romp/shared/input/input-state";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pad } from "../../input/pad.ts";
import { BodyInput } from "../../net/body-input.ts";
import { driveBody } from "./pad-body.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(kind: Pad["kind"]) {
  const sent: string[] = [];
  const [pad, life] = [new Pad("pad", kind, {}), new AbortController()];
  const body = new BodyInput({ heartbeatMs: 200, on() {}, send: (type: string) => sent.push(type) });
  driveBody(pad, body, life.signal);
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
