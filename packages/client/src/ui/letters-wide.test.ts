import { expect, test } from "vitest";
import { lettersWide } from "./letters-wide.ts";

test.each([
  ["Prêt !", 6],
  ["1ばん", 4.6],
  ["金魚！", 5.4],
  ["민준", 3.6],
  ["", 0],
])("%s is as wide as %f Latin letters", (text, letters) => {
  expect(lettersWide(text)).toBeCloseTo(letters);
});
