import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { expect, test } from "vitest";
import { hostLineOf, promptOf, screenOf } from "./screen.ts";

const slot = (name: string, rest: Partial<Slot> = {}) =>
  ({ playerId: name, name, heroId: "zip", ready: false, connected: true, playing: false, ...rest }) as Slot;
const lobby = (rest: Partial<Lobby>) =>
  ({
    phase: "lobby",
    paused: false,
    playerCount: null,
    secondsLeft: null,
    startsInSeconds: null,
    worldName: null,
    ...rest,
  }) as Lobby;
const readable = (text: string) => text.replace(/[\u2068\u2069]/g, "");

test("someone left out of a race watches it, but can still drop into a world", () => {
  const playing = lobby({ phase: "playing" });
  expect(screenOf(playing, slot("Ada"), false)).toBe("watching");
  expect(screenOf(playing, slot("Ada"), true)).toBe("lobby");
  expect(screenOf(playing, slot("Ada", { playing: true }), false)).toBe("playing");
});

test.each([
  ["Waiting for Bo and Cy", null, [slot("Bo"), slot("Cy")]],
  ["Waiting for 3 players", null, [slot("Bo"), slot("Cy"), slot("Di")]],
  ["Waiting for Bo", null, [slot("Bo"), slot("Away", { connected: false })]],
  ["Waiting for Away", 2, [slot("Away", { connected: false, ready: true })]],
  ["Waiting for 1 more to join", 2, [slot("", { playerId: null, connected: false })]],
])("a ready player is told who is holding things up: %s", (expected, playerCount, others) => {
  const own = slot("Ada", { ready: true });
  expect(readable(promptOf(lobby({ playerCount, slots: [own, ...others] }), own, "lobby"))).toBe(expected);
});

test("the last call is counted on every phone, and tells the late what to do", () => {
  const slots = [slot("Ada", { ready: true }), slot("Bo"), slot("Cy", { heroId: null })];
  expect(slots.map((own) => readable(promptOf(lobby({ slots, startsInSeconds: 12 }), own, "results")))).toEqual([
    "Starting in 12, with or without Bo and Cy",
    "Starting in 12. Quick, tap Ready!",
    "Starting in 12. Quick, pick your hero!",
  ]);
});

test("a pause says what it is waiting for, and then counts down", () => {
  const said = (secondsLeft: number | null) =>
    promptOf(lobby({ phase: "playing", paused: true, secondsLeft }), slot("Ada"), "playing");
  expect([said(null), said(2)]).toEqual(["Paused until the big screen is back", "Resuming in 2"]);
});

test("a stand-in host is named along with the absent owner", () => {
  const party = lobby({ slots: [slot("Ada"), slot("Bo")], ownerId: "Ada", ownerOnline: false, hostId: "Bo" });
  expect(readable(hostLineOf(party, "Bo"))).toBe("You're the host while Ada is away");
  expect(readable(hostLineOf({ ...party, ownerOnline: true, hostId: "Ada" }, "Bo"))).toBe("Ada is the host");
});
