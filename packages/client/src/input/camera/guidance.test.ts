import { RACE_MOVES } from "@romp/shared/input/moves";
import { expect, test } from "vitest";
import { NO_READING } from "./classifier/reading.ts";
import { guidanceFor } from "./guidance.ts";

const sign = ({
  reading = {},
  phase = "lobby",
  slot = {},
  awaitsHands = false,
  asksForVote = false,
  moves = RACE_MOVES,
  verdict = null,
  startsInSeconds = null,
}) =>
  guidanceFor({
    reading: { ...NO_READING, status: "tracking", ...reading },
    lobby: { phase, paused: false, startsInSeconds },
    slot: { ready: false, playing: phase === "playing", idle: false, ...slot },
    awaitsHands,
    asksForVote,
    moves,
    verdict,
  });

test("set-up goes from framing, to standing still, to hands up, to ready", () => {
  const calibrating = { status: "calibrating", calibrationProgress: 0.4 };
  expect([
    sign({ reading: { ...calibrating, hint: "step_back" }, awaitsHands: true }),
    sign({ reading: { ...calibrating, hint: "stand_still" }, awaitsHands: true }),
    sign({ reading: { handsUpProgress: 0.7 }, awaitsHands: true }),
    sign({ slot: { ready: true } }),
  ]).toEqual([
    { text: "Step back", tone: "fix" },
    { text: "Stand still", tone: "ask", progress: 0.4 },
    { text: "Hands up when ready", tone: "ask", progress: 0.7 },
    { text: "Ready!", tone: "good" },
  ]);
});

test("in a race, what the camera needs comes before encouragement", () => {
  expect(sign({ phase: "playing", reading: { intensity: 1 } }).tone).toBe("good");
  expect(sign({ phase: "playing", reading: { hint: "turn_sideways" } }).text).toBe("Turn sideways to plank");
  expect(sign({ phase: "playing", reading: { status: "lost" } }).text).toBe("Step into view");
});

test("someone who sits a race out is asked for nothing", () => {
  expect(sign({ phase: "playing", slot: { playing: false }, reading: { hint: "no_person" } }).tone).toBe("calm");
});

test("results give the place, and then offer the rematch", () => {
  expect(sign({ phase: "results", verdict: "You came 2nd" }).text).toBe("You came 2nd");
  expect(sign({ phase: "results", verdict: "You came 2nd", awaitsHands: true }).text).toBe("Hands up for a rematch");
});

test("the idle warning says what to do without a touch", () => {
  expect(sign({ slot: { idle: true }, awaitsHands: true }).text).toBe("Move to keep your seat");
});

test("someone who is not ready yet is shown the clock that will start the game without them", () => {
  expect(sign({ awaitsHands: true, startsInSeconds: 12 }).text).toBe("Hands up! Starting in 12");
});

test("the sign asks only for what the game reads", () => {
  const asked = (...moves) => sign({ phase: "playing", moves }).text;
  expect([asked("run"), asked("run", "still"), asked("choice")]).toEqual(["Knees up!", "I see you", "Point and hold"]);
});

test("a vote fills the sign as the arm is held", () => {
  const vote = { phase: "results", verdict: "You came 2nd", asksForVote: true, moves: ["choice"] };
  const reading = { pointing: { index: 0, progress: 0.5 } };
  expect(sign({ ...vote, reading })).toEqual({ text: "Point to vote", tone: "ask", progress: 0.5 });
  expect(sign({ ...vote, slot: { vote: "tug" } }).text).toBe("Voted!");
});
