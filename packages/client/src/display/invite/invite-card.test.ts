import { expect, test } from "vitest";
import { chosenUrl, nextOrigin, typedAddress } from "./invite-card.ts";

const URLS = [
  "http://192.168.1.20:2567/play/abc",
  "http://100.64.0.7:2567/play/abc",
  "http://172.17.0.1:2567/play/abc",
];

test("trying another address goes through them all and back to the best", () => {
  const after = URLS.map((url) => chosenUrl(URLS, nextOrigin(URLS, url)));
  expect(after).toEqual([URLS[1], URLS[2], URLS[0]]);
});

test("a chosen address that the machine has lost gives way to the best", () => {
  expect(chosenUrl(URLS, "http://10.0.0.5:2567")).toBe(URLS[0]);
  expect(chosenUrl(URLS, null)).toBe(URLS[0]);
});

test("the address to type has no scheme and no session id", () => {
  expect(typedAddress(URLS[0])).toBe("192.168.1.20:2567/play");
  expect(typedAddress("https://romp.example/play/abc")).toBe("romp.example/play");
});
