import { expect, test } from "vitest";
import { FLOOR } from "../packages/client/tools/floor/browsers.ts";
import { FACE_TARGETS } from "../packages/server/src/outside/bundle.ts";

test("an outside game's face is lowered to the pages' own floor", () => {
  expect(FACE_TARGETS).toEqual(Object.entries(FLOOR).map(([browser, version]) => browser + version));
});
