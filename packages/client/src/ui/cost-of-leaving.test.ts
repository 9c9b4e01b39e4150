import { expect, test } from "vitest";
import { lobbyOf, seat } from "../../test/sample-lobby.ts";
import { costOfLeaving } from "./cost-of-leaving.ts";

test.each([
  [null, {}, {}],
  [null, { playing: true }, { worldName: "Home" }],
  ["You'll lose your 1 point.", { score: 1 }, {}],
  ["You'll lose your 5 points and this game.", { score: 5, playing: true }, {}],
  ["You'll lose the host's controls.", {}, { ownerId: "Bo" }],
  ["You'll lose your seat at a locked party.", {}, { admission: "locked" }],
])("leaving costs: %s", (cost, slot, lobby) => {
  const own = seat("Bo", slot);
  expect(costOfLeaving(lobbyOf([seat("Ada"), own], lobby), own)).toBe(cost);
});

test("a host with only bots for company and no points leaves for free", () => {
  const own = seat("Ada");
  expect(costOfLeaving(lobbyOf([own, seat("Bot", { bot: "easy" })]), own)).toBeNull();
});
