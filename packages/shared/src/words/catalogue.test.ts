import { expect, test } from "vitest";
import { catalogue } from "./catalogue.ts";

const words = catalogue("test", {
  coins: "{name} has {count, plural, one {# coin} other {# coins}}",
  place: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  broken: "{name",
});

test("plurals and ordinals follow the number", () => {
  expect([1, 1200].map((count) => words.coins({ name: "Ada", count }))).toEqual([
    "Ada has 1 coin",
    "Ada has 1,200 coins",
  ]);
  expect([1, 12, 22].map((place) => words.place({ place }))).toEqual(["1st", "12th", "22nd"]);
});

test("a player's name is never read as a message or as markup", () => {
  expect(words.coins({ name: "<b>{count}'", count: 2 })).toBe("<b>{count}' has 2 coins");
});

test("a broken message and a missing parameter are named", () => {
  expect(() => words.broken({ name: "Ada" })).toThrow("The message broken of test");
  expect(() => words.coins({ name: "Ada" })).toThrow(/coins of test.*"count"/);
});
