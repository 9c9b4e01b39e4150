import { expect, test } from "vitest";
import { readDrawingChoice } from "./drawing-choice.ts";

const read = (query: string) => readDrawingChoice(new URLSearchParams(query));

test("the address can fix the renderer and the quality", () => {
  expect(read("")).toEqual({});
  expect(read("quality=7&renderer=webgl")).toEqual({ level: 0, renderer: "webgl" });
  expect(read("quality=1")).toEqual({ level: 6 });
});

test.each(["quality=0", "quality=8", "quality=1.5", "quality=high", "quality=", "renderer=vulkan"])(
  "%s is explained, and fixes nothing",
  (query) => expect(read(query)).toEqual({ problem: expect.stringContaining(`${query.split("=")[0]} must be`) }),
);
