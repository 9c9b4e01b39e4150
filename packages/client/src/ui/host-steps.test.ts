import { expect, test } from "vitest";
import { lobbyOf } from "../../test/sample-lobby.ts";
import { stepsFrom } from "./host-steps.ts";

const inPlay = (rest) => stepsFrom(lobbyOf([], { phase: "playing", ...rest }));

test("any match can be paused and resumed, but not a world", () => {
  expect(inPlay({})).toEqual(["pause", "endGame"]);
  expect(inPlay({ pausedByHost: true })).toEqual(["resume", "endGame"]);
  expect(inPlay({ worldId: "home" })).toEqual(["endGame"]);
});

test("a Cup's game can be skipped, and the Cup ended once it has points", () => {
  expect(inPlay({ cup: { stage: "round", roundsScored: 0 } })).toEqual(["pause", "skipGame", "endGame"]);
  expect(inPlay({ cup: { stage: "round", roundsScored: 1 } })).toEqual(["pause", "skipGame", "endCup"]);
});
