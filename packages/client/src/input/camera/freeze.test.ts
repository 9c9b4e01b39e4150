import { expect, test } from "vitest";
import { Freeze } from "./freeze.ts";

/** The seconds, of the first twelve, at which the camera is said to be frozen. */
function frozenAt(pictureAt) {
  const freeze = new Freeze();
  return [...Array(12).keys()].filter((second) => freeze.isFrozen(pictureAt(second), second * 1000));
}
const picture = (grain) => Uint8ClampedArray.of(90, 120, 200 + grain, 255);

test("a still room is not frozen, since its grain changes", () => {
  expect(frozenAt((second) => picture(second % 2))).toEqual([]);
});

test("one picture for five seconds is frozen, until the next", () => {
  expect(frozenAt((second) => picture(second >= 2 && second < 9 ? 50 : second))).toEqual([7, 8]);
});

test("time spent hidden does not count", () => {
  expect(frozenAt((second) => (second >= 3 && second < 8 ? null : picture(0)))).toEqual([]);
});
