import { expect, test } from "vitest";
import { readable } from "../../test/sample-lobby.ts";
import { championHeadline, describeAward } from "./cup-verdict.ts";

const headline = (...places: number[]) =>
  readable(championHeadline(places.map((place, index) => ({ place, name: ["Ada", "Bo", "Cy"][index] }))));

test("a Cup is won, or shared", () => {
  expect(headline(1, 2, 3)).toBe("Ada wins the Cup!");
  expect(headline(1, 1, 3)).toBe("Ada and Bo share the Cup!");
  expect(headline(1, 1, 1)).toBe("3 players share the Cup!");
});

test("an award says what earned it, and names a game by its title", () => {
  const titleOf = (game) => ({ dash: "Dash" })[game];
  expect(describeAward({ id: "comeback", fromPlace: 3 }, titleOf).reason).toBe("Climbed from 3rd");
  expect(describeAward({ id: "best_game", game: "dash", place: 2 }, titleOf).reason).toBe("2nd in Dash");
  expect(describeAward({ id: "watched" }, titleOf).title).toBe("Number one fan");
});
