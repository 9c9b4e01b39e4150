import { AT_REST } from "@romp/shared/input/input-state";
import { REPLAY_MS } from "@romp/shared/protocol/cup";
import { expect, test } from "vitest";
import { lobbyOf, seat } from "../../../test/sample-lobby.ts";
import { Emitter } from "../../net/emitter.ts";
import { Playback } from "./playback.ts";
import { AFTERMATH_MS, MOST_CUES, MOST_EARLIER_EVENTS, Recording } from "./recording.ts";

/** A match that the test plays, ten frames to the second. */
function record(decides?) {
  const lobby = lobbyOf([seat("Ada")], { phase: "playing" });
  const link = Object.assign(new Emitter(), { lobby, frame: null, view: null, inputs: new Map() });
  const clock = { gameMs: 0, realMs: 0 };
  const recording = new Recording(link, new AbortController().signal, decides, () => clock.realMs);
  function playUntil(untilMs) {
    while (clock.gameMs < untilMs) {
      clock.gameMs += 100;
      clock.realMs += 100;
      link.emit("game:state", { timeMs: clock.gameMs, players: [] });
    }
  }
  return { link, clock, recording, playUntil };
}

function watch(recording) {
  const playback = new Playback(recording);
  const heard = { times: [], events: [] };
  playback.on("game:state", ({ timeMs }) => heard.times.push(timeMs));
  playback.on("game:event", ({ type }) => heard.events.push(type));
  return { playback, heard };
}

test("a replay is the game's last seconds, and opens on how things stood before them", () => {
  const { link, recording, playUntil } = record();
  playUntil(1000);
  link.emit("game:event", { type: "early" });
  link.emit("game:view", { timeMs: 1000, view: "night" });
  link.emit("input:state", { ...AT_REST, playerId: "Ada", plank: true });
  playUntil(58_000);
  link.emit("game:event", { type: "late" });
  playUntil(60_000);

  const { playback, heard } = watch(recording);
  expect([playback.view.view, playback.inputs.get("Ada").plank]).toEqual(["night", true]);
  playback.catchUp();
  playback.playTo(REPLAY_MS - 2100);
  expect(heard.events).toEqual(["early"]);
  playback.playTo(REPLAY_MS);
  expect(heard.events).toEqual(["early", "late"]);
  expect([heard.times[0], playback.frame.timeMs]).toEqual([60_000 - REPLAY_MS, 60_000]);
});

test("a game that names its deciding event is replayed around the first of them", () => {
  const { link, recording, playUntil } = record(({ type }) => type === "finish");
  for (const atMs of [20_000, 21_000, 40_000]) {
    playUntil(atMs);
    link.emit("game:event", { type: "finish" });
  }
  const { playback, heard } = watch(recording);
  playback.playTo(REPLAY_MS);
  expect(heard.events).toEqual(["finish", "finish"]);
  expect(heard.times.at(-1)).toBe(20_000 + AFTERMATH_MS);
});

test("a pause takes no time in a replay, and the replay's party is still playing", () => {
  const { link, clock, recording, playUntil } = record();
  playUntil(9000);
  link.emit("lobby_update", { lobby: { ...link.lobby, paused: true } });
  clock.realMs += 60_000;
  link.emit("input:event", { playerId: "Ada", type: "jump" });
  playUntil(10_000);
  link.emit("lobby_update", { lobby: { ...link.lobby, phase: "results" } });
  expect(recording.cues[0].atMs).toBe(10_000 - REPLAY_MS);
  expect(new Playback(recording).lobby).toMatchObject({ phase: "playing", paused: false });
});

test("a screen that saw only the last moment has no replay", () => {
  const { recording, playUntil } = record();
  playUntil(1000);
  expect(recording.isWorthShowing).toBe(false);
  playUntil(REPLAY_MS);
  expect(recording.isWorthShowing).toBe(true);
});

test("however much a game says, a recording stays within its limits", () => {
  const { link, recording } = record();
  for (let event = 0; event < 10_000; event++) link.emit("game:event", { type: "noise" });
  expect([recording.cues.length, recording.earlierEvents.length]).toEqual([MOST_CUES, MOST_EARLIER_EVENTS]);
});
