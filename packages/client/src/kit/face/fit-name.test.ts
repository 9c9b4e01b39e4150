import { expect, test } from "vitest";
import { fitName } from "./fit-name.ts";

test.each([
  ["Grandpa Wolfgang", 14, "Grandpa Wolfgang"],
  ["Grandpa Wolfgang", 10, "Grandpa W."],
  ["Grandpa Wolfgang", 5, "Grandpa"],
  ["Alexandria", 7, "Alexandria"],
  ["Alexandria", 4, "Alex…"],
  ["👩‍🚀👩‍🚀👩‍🚀", 8, "👩‍🚀👩‍🚀…"],
])("%s, with room for %i letters, is %s", (name, room, shown) => {
  const { text, scale } = fitName(name, ({ length }) => length / room);
  expect(text).toBe(shown);
  expect(scale * text.length).toBeLessThanOrEqual(room + 1e-9);
});
