import { expect, test } from "vitest";
import { inMessages, namesIn } from "./name-list.ts";

test.each([
  ["Ivy\nMax\r\n\n  Leo  \n", ["Ivy", "Max", "Leo"]],
  ["Ivy, Max and Leo", ["Ivy", "Max", "Leo"]],
  ["Ivy, Max, and Leo,", ["Ivy", "Max", "Leo"]],
  ["Ivy, Max\nLeo; Zoe, Sam", ["Ivy", "Max", "Leo", "Zoe", "Sam"]],
  ["1. Ivy\n2) Max\n- Leo\n• Anne-Marie", ["Ivy", "Max", "Leo", "Anne-Marie"]],
  ["Ivy\tMax\tLeo", ["Ivy", "Max", "Leo"]],
  ["1\tIvy\tSmith\n2\tMax\tJones", ["Ivy Smith", "Max Jones"]],
  ['"Smith, Ivy"\nJones, Max\nNg, Leo', ["Ivy Smith", "Max Jones", "Leo Ng"]],
  ["Ortega y Gasset", ["Ortega y Gasset"]],
  ["さくら、はると，ジョン・スミス", ["さくら", "はると", "ジョン・スミス"]],
  ["ليلى، عمر؛ نور", ["ليلى", "عمر", "نور"]],
  ["Sam\nsam\nSam", ["Sam", "sam 2", "Sam 3"]],
  [" \n,\u200b, 12", []],
])("%j is read as its names", (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test("forty of the longest names go in messages that a socket takes", () => {
  const names = Array.from({ length: 40 }, (_, index) => `${"👨‍👩‍👧‍👦".repeat(22)}${index}`);
  const messages = inMessages(names);
  expect(messages.flat()).toEqual(names);
  for (const sent of messages)
    expect(Buffer.byteLength(JSON.stringify({ type: "add_people", data: { names: sent } }))).toBeLessThan(4096);
  expect(inMessages(["Ivy", "Max"])).toEqual([["Ivy", "Max"]]);
});
