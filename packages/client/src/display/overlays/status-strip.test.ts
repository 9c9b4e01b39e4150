import { expect, test } from "vitest";
import { lobbyOf, OPEN_SEAT, readable, seat } from "../../../test/sample-lobby.ts";
import { statusChips } from "./status-strip.ts";

const said = (lobby) => statusChips(lobby).map(({ text }) => readable(text));

test("a game shows who is away, who is idle, and who stands in for the owner", () => {
  const slots = [seat("Ada", { connected: false, idle: true }), seat("Bo"), seat("Cy", { idle: true }), OPEN_SEAT];
  expect(said(lobbyOf(slots, { phase: "playing", hostId: "Bo", ownerOnline: false }))).toEqual([
    "Ada is away",
    "Cy: still there?",
    "Host: Bo, for Ada",
  ]);
});

test("the usual host is named on the results, and not over a game", () => {
  const during = (phase) => said(lobbyOf([seat("Ada")], { phase, hostId: "Ada", ownerOnline: true }));
  expect([during("playing"), during("results")]).toEqual([[], ["Host: Ada"]]);
});

test("fifty sleeping phones are one chip", () => {
  const slots = Array.from({ length: 50 }, (_, index) => seat(`Guest ${index}`, { connected: false }));
  expect(said(lobbyOf(slots, { hostId: null, ownerOnline: false }))).toEqual(["50 players are away"]);
});
