import { MOVES, RACE_MOVES } from "@romp/shared/input/moves";
import { expect, onTestFinished, test, vi } from "vitest";
import { BodyInput } from "../../net/body-input.ts";
import { NO_MOTION } from "./classifier/motion-classifier.ts";
import { MotionSteering, shareOut } from "./steering.ts";

function setUp() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const link = { on: vi.fn(), send: vi.fn(), heartbeatMs: 200 };
  const body = new BodyInput(link);
  return { link, body, steering: new MotionSteering(body, new AbortController().signal) };
}

test("touch keeps what the sensor cannot read, and lanes in a game with running", () => {
  expect(shareOut(RACE_MOVES)).toEqual({ sensed: ["run", "jump", "duck"], touched: ["lane", "plank"] });
  expect(shareOut(MOVES.filter((move) => move !== "run"))).toEqual({
    sensed: ["lane", "jump", "duck", "aim", "still"],
    touched: ["plank", "arms", "choice"],
  });
});

test("readings leave a thumb's lane and plank alone, and send no move that the game does not read", () => {
  const { link, body, steering } = setUp();
  body.setLane(-1);
  body.setPlank(true);
  steering.follow({ ...NO_MOTION, intensity: 0.9, lane: 1, motion: 1, duck: true }, ["run", "jump"]);
  expect(body).toMatchObject({ intensity: 0.9, lane: -1, plank: true, motion: 0 });
  expect(link.send).not.toHaveBeenCalledWith("phone:duck");
});

test("a move is let go when it is no longer read, or the sensor falls silent", () => {
  const { body, steering } = setUp();
  const reading = { ...NO_MOTION, motion: 1, aim: { x: 1, y: 0 } };
  steering.follow(reading, ["still", "aim"]);
  steering.follow(reading, ["still"]);
  expect(body).toMatchObject({ motion: 1, aim: { x: 0, y: 0 } });
  vi.advanceTimersByTime(500);
  expect(body.motion).toBe(0);
});
