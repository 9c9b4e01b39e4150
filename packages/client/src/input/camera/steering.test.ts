import { RACE_MOVES } from "@romp/shared/input/moves";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BodyInput } from "../../net/body-input.ts";
import { Emitter } from "../../net/emitter.ts";
import { NO_READING } from "./classifier/reading.ts";
import { Steering } from "./steering.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(moves = RACE_MOVES) {
  let sent = [];
  const link = Object.assign(new Emitter(), {
    heartbeatMs: 200,
    lobby: { phase: "lobby" },
    slot: { heroId: "fox", ready: false, playing: false },
    send: (type, data) => sent.push([type, data]),
  });
  const mode = new AbortController();
  const steering = new Steering(link, new BodyInput(link), () => moves, mode.signal);
  /** Repeats a reading for `ms`, one every `frameMs`, and returns what was sent meanwhile. */
  const see = (reading, ms = 100, frameMs = 100) => {
    sent = [];
    for (let atMs = 0; atMs < ms; atMs += frameMs) {
      if (reading) steering.follow({ ...NO_READING, status: "tracking", ...reading });
      vi.advanceTimersByTime(frameMs);
    }
    return sent;
  };
  return { link, mode, see, latest: () => sent };
}

const only = (type, sent) => sent.filter(([sentType]) => sentType === type).map(([, data]) => data);

test.each([20, 500])("running is repeated five times a second when the model takes %i ms a frame", (frameMs) => {
  const { see } = setUp();
  see({ intensity: 0.7 });
  const sent = see({ intensity: 0.7 }, 2000, frameMs);
  expect(only("phone:input", sent)).toEqual(Array(10).fill({ intensity: 0.7, lane: 0 }));
});

test("nothing is sent before the first reading", () => {
  expect(setUp().see(null, 2000)).toEqual([]);
});

test("a lost player stops, says why, and then falls silent", () => {
  const { see } = setUp();
  see({ intensity: 1, lane: 1 });
  expect(see({ status: "lost", lane: 1, hint: "no_person" }, 3000)).toEqual([
    ["phone:input", { lane: 1 }],
    ["phone:hint", { hint: "no_person" }],
  ]);
});

test("a model that stalls lets go of the jetpack, and picks up again when it recovers", () => {
  const { see } = setUp();
  see({ heldSquat: true });
  expect(only("phone:input", see(null, 1000)).at(-1)).toEqual({ lane: 0 });
  expect(see(null, 3000)).toEqual([]);
  expect(only("phone:input", see({ plank: true }, 1000))).toEqual(Array(6).fill({ lane: 0, plank: true }));
});

test("leaving camera mode stops the hero and clears the display's hint", () => {
  const { see, mode, latest } = setUp();
  see({ intensity: 1, hint: "step_back" });
  mode.abort();
  expect(latest().slice(-2)).toEqual([
    ["phone:input", { lane: 0 }],
    ["phone:hint", { hint: null }],
  ]);
});

test("a hint is sent once, and again after a reconnection", () => {
  const { see, link, latest } = setUp();
  see({ hint: "feet_hidden" }, 1000);
  link.emit("status", { state: "online" });
  expect(only("phone:hint", latest())).toEqual([{ hint: "feet_hidden" }, { hint: "feet_hidden" }]);
});

test("someone watching a race puts no hint over it", () => {
  const { see, link } = setUp();
  link.lobby.phase = "playing";
  expect(see({ status: "lost", hint: "no_person" }, 1000)).toEqual([]);
});

test("hands held up ask for Ready once", () => {
  const { see } = setUp();
  expect(only("set_ready", see({ handsUpProgress: 0.9 }))).toEqual([]);
  expect(only("set_ready", see({ handsUpProgress: 1 }, 2000))).toEqual([{ ready: true }]);
});

test("hands up mean nothing without a hero", () => {
  const { see, link } = setUp();
  link.slot.heroId = null;
  expect(only("set_ready", see({ handsUpProgress: 1 }))).toEqual([]);
});

test("cheering over the finish line is not a rematch, but hands up afterwards are", () => {
  const { see, link } = setUp();
  link.lobby.phase = "playing";
  link.slot.playing = true;
  expect(only("set_ready", see({ handsUpProgress: 1 }))).toEqual([]);
  link.lobby.phase = "results";
  link.slot.playing = false;
  expect(only("set_ready", see({ handsUpProgress: 1 }, 3000))).toEqual([]);
  see({}, 2000);
  expect(only("set_ready", see({ handsUpProgress: 1 }))).toEqual([{ ready: true }]);
});

const EVERYTHING = {
  ...{ intensity: 1, lane: 1, heldSquat: true, jump: true, duck: true, choice: 2, motion: 0.5 },
  ...{ arms: { left: "up", right: "side" }, aim: { x: 1, y: 0 } },
};

test.each([
  [["run", "still"], { lane: 0, intensity: 1, motion: 0.5 }, []],
  [["arms", "plank"], { lane: 0, plank: true, arms: EVERYTHING.arms }, []],
  [["aim", "lane", "jump"], { lane: 1, aim: EVERYTHING.aim }, [["phone:jump", undefined]]],
  [
    ["duck", "choice"],
    undefined,
    [
      ["phone:duck", undefined],
      ["phone:choice", { index: 2 }],
    ],
  ],
])("a game that reads %j is sent nothing else", (moves, held, oneShots) => {
  const sent = setUp(moves).see(EVERYTHING, 300, 300);
  expect(only("phone:input", sent).at(-1)).toEqual(held);
  expect(sent.filter(([type]) => type !== "phone:input")).toEqual(oneShots);
});

test("in a Cup's vote, pointing votes once the cheering is over, and hands up are not Ready", () => {
  const { see, link } = setUp();
  link.slot.playing = true;
  see({});
  link.slot.playing = false;
  link.lobby = { phase: "results", cup: { stage: "vote", choices: ["tug", "statues", "orchard"] } };
  expect(see({ choice: 1 }, 3000)).toEqual([]);
  see({}, 1000);
  expect([0, 1, 2, 3].flatMap((choice) => see({ choice, handsUpProgress: 1 }))).toEqual(
    ["tug", "statues", "statues", "orchard"].map((game) => ["vote_game", { game }]),
  );
});
