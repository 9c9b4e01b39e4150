import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { literalTextInScript, literalTextInStyle } from "./literal-text.ts";

const SOURCE = join(import.meta.dirname, "../src");

test("every text on the pages comes from a catalogue", () => {
  const files = globSync("**/*.{ts,css}", { cwd: SOURCE, exclude: ["**/*.test.ts"] });
  const found = files.flatMap((file) => {
    const find = file.endsWith(".css") ? literalTextInStyle : literalTextInScript;
    return find(readFileSync(join(SOURCE, file), "utf8")).map((text) => `${file}: ${text}`);
  });
  expect(files.length).toBeGreaterThan(100);
  expect(found).toEqual([]);
});

test.each([
  ['el("p", { className: "note" }, isOn ? "on" : words.off())', "on"],
  ['button("Ready", onReady, "main")', "Ready"],
  ['meter.title = meter.ariaLabel = "Connection"', "Connection"],
  ['el("ul", { attributes: { "aria-label": "Players" } })', "Players"],
  ['fill(row, count + " pts")', " pts"],
  ['const ADVICE = "Step into view"', "Step into view"],
])("%s is caught", (source, text) => {
  expect(literalTextInScript(source)).toEqual([text]);
});

test("a style's words are caught, and its signs are not", () => {
  expect(literalTextInStyle('a::after { content: "Fuel"; } b::after { content: "+"; }')).toEqual(["Fuel"]);
});
