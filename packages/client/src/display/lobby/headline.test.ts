import { expect, test } from "vitest";
import { lobbyOf, OPEN_SEAT, readable, seat } from "../../../test/sample-lobby.ts";
import { handsCall } from "../webcam/hands-call.ts";
import { lobbyHeadline } from "./headline.ts";

const ada = seat("Ada", { heroId: "zip", ready: true });
const away = seat("Bo", { connected: false });

test.each([
  ["Grab your phone and join in!", lobbyOf([seat("Bot", { bot: "easy", ready: true })])],
  ["Pick a hero, then tap Ready!", lobbyOf([seat("Ada")])],
  ["Warm up, then tap Ready!", lobbyOf([seat("Ada", { heroId: "zip" })])],
  ["Waiting for Cy and Di to get ready", lobbyOf([ada, away, seat("Cy"), seat("Di")])],
  ["Waiting for 3 players to get ready", lobbyOf([ada, away, seat("Cy"), seat("Di")], { playerCount: 4 })],
  ["Starting in 90, with or without Bo", lobbyOf([ada, { ...away, settingUp: true }], { startsInSeconds: 90 })],
  ["Waiting for 1 more to join", lobbyOf([ada, OPEN_SEAT], { playerCount: 2 })],
  ["Wake your phone to carry on", lobbyOf([away])],
  ["Wake your phone to carry on", lobbyOf([away], { playerCount: 1 })],
  ["Anyone else? Scan now to join!", lobbyOf([ada], { phase: "countdown", waitingForOthers: true })],
])("the lobby says what it is waiting for: %s", (expected, lobby) => {
  expect(readable(lobbyHeadline(lobby))).toBe(expected);
});

test("someone at the big screen's camera, who has nothing to tap, is asked for their hands", () => {
  const child = seat("Cy", { heroId: "zip", playsWith: "screen", device: "webcam" });
  const parent = seat("Di", { heroId: "bolt" });
  expect(lobbyHeadline(lobbyOf([child]))).toBe("Ready? Both hands up!");
  expect(lobbyHeadline(lobbyOf([child, parent]))).toBe("Ready? Hands up, or tap!");
  expect(lobbyHeadline(lobbyOf([parent]))).toBe("Warm up, then tap Ready!");
  expect(lobbyHeadline(lobbyOf([{ ...child, device: "arrows" }]))).toBe("Warm up, then tap Ready!");
  expect(handsCall(lobbyOf([{ ...child, connected: false }, parent]), "again")).toBe(null);
});
