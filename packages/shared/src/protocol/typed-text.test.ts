import { expect, test } from "vitest";
import { cleanCode, cleanName } from "./typed-text.ts";

test.each([
  ["  Ana   María ", "Ana María"],
  ["小明", "小明"],
  ["می\u200cخواهم", "می\u200cخواهم"],
  ["<b>Bo</b>", "<b>Bo</b>"],
  ["Bo\u0000\u001b[2J\nLee", "Bo[2J Lee"],
  ["\u202egnp.exe", "gnp.exe"],
  ["x".repeat(30), "x".repeat(24)],
  ["👨‍👩‍👧‍👦".repeat(30), "👨‍👩‍👧‍👦".repeat(24)],
  [`x${"\u0301".repeat(200)}`, "x\u0301\u0301"],
  [" \u200b\u3164\u2800 ", ""],
])("the name %j becomes %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each(["0123", " 01 23 ", "01-23", "０１２３", "٠١٢٣", "०१२३"])("the code %j is 0123", (typed) => {
  expect(cleanCode(typed)).toBe("0123");
});
