import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PALETTE } from "./palette.ts";

test("the pages and the canvas have the same colours", () => {
  const css = readFileSync(new URL("theme.css", import.meta.url), "utf8");
  const colors = Array.from(css.matchAll(/--(\w+): (#\w+);/g), ([, name, color]) => [name, color]);
  expect(Object.fromEntries(colors)).toEqual(PALETTE);
});
