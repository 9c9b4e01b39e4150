import { expect, test } from "vitest";
import { lobbyOf, OPEN_SEAT, seat } from "../../test/sample-lobby.ts";
import { soundsOfChange } from "./sounds-of-change.ts";

test("joining, picking, readying and leaving each have a sound", () => {
  const story = [
    OPEN_SEAT,
    seat("Ada"),
    seat("Ada", { heroId: "zip" }),
    seat("Ada", { heroId: "zip", ready: true }),
    OPEN_SEAT,
  ];
  const heard = story.slice(1).map((slot, index) => soundsOfChange(lobbyOf([story[index]]), lobbyOf([slot])));
  expect(heard).toEqual([["join"], ["pick"], ["ready"], ["leave"]]);
});

test.each([
  ["a start", { phase: "countdown" }],
  ["a pause", { phase: "playing", paused: true }],
] as const)("%s counts each second once, and ends in a go", (_name, counting) => {
  const at = (secondsLeft: number) => lobbyOf([], { ...counting, secondsLeft });
  expect(soundsOfChange(at(3), at(2))).toEqual(["count"]);
  expect(soundsOfChange(at(2), at(2))).toEqual([]);
  expect(soundsOfChange(at(1), lobbyOf([], { phase: "playing" }))).toEqual(["go"]);
  expect(soundsOfChange(at(1), lobbyOf([]))).toEqual([]);
});

test("a world opening, the results' clock and a fresh session are silent", () => {
  const results = (secondsLeft: number) => lobbyOf([], { phase: "results", secondsLeft });
  expect(soundsOfChange(lobbyOf([]), lobbyOf([], { phase: "playing" }))).toEqual([]);
  expect(soundsOfChange(results(3), results(2))).toEqual([]);
  expect(soundsOfChange(lobbyOf([seat("Ada")]), lobbyOf([], { gameId: "next" }))).toEqual([]);
});
