import { expect, test } from "vitest";
import { lobbyOf, OPEN_SEAT, readable, seat } from "../../../test/sample-lobby.ts";
import { statusChips } from "./status-strip.ts";

const said = (lobby) => statusChips(lobby).map(({ text }) => readable(text));

test("a game shows who is away, who is idle, and who stands in for the owner", () => {
  const slots = [seat("Ada", { connected: false, idle: true }), seat("Bo"), seat("Cy", { idle: true }), OPEN_SEAT];
  expect(said(lobbyOf(slots, { hostId: "Bo", ownerOnline: false }))).toEqual([
    "Ada is away",
    "Cy: still there?",
    "Host: Bo, for Ada",
  ]);
});

test("fifty sleeping phones are one chip", () => {
  const slots = Array.from({ length: 50 }, (_, index) => seat(`Guest ${index}`, { connected: false }));
  expect(said(lobbyOf(slots, { hostId: null, ownerOnline: false }))).toEqual(["50 players are away"]);
});
