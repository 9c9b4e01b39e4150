import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { catalogue } from "../packages/shared/src/words/catalogue.ts";

vi.mock("../packages/shared/src/words/catalogue.ts", { spy: true });

const files = globSync(join(import.meta.dirname, "../packages/*/src/**/*.ts")).filter(
  (file) => !file.endsWith(".test.ts") && /= catalogue\(/.test(readFileSync(file, "utf8")),
);
for (const file of files) await import(file);
const { calls, results } = vi.mocked(catalogue).mock;
const catalogues = calls.map(([area], index) => ({ area, words: results[index]?.value }));

/** A number suits every kind of parameter. */
const anyParams = new Proxy({}, { has: () => true, get: () => 2 });

test("each catalogue has an area of its own", () => {
  const areas = catalogues.map(({ area }) => area);
  expect(areas).toEqual(expect.arrayContaining(["refusals", "phone", "dash"]));
  expect(areas.filter((area, index) => areas.indexOf(area) !== index)).toEqual([]);
});

test.each(catalogues)("every message of $area can be said", ({ words }) => {
  for (const say of Object.values<(params: object) => string>(words)) {
    // An apostrophe just before a brace quotes it, which leaves the parameter's name in the text.
    expect(say(anyParams)).not.toMatch(/^$|\{\w+[,}]/);
  }
});
