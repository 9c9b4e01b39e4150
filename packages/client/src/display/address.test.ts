import { expect, test } from "vitest";
import { readAddress } from "./address.ts";

const read = (path: string) => readAddress(new URL(path, "http://romp.test"));

test("an address names a game, a player count, a party to watch, or neither", () => {
  expect(read("/")).toEqual({});
  expect(read("/?players=")).toEqual({});
  expect(read("/?players=%208%20")).toEqual({ playerCount: 8 });
  expect(read("/?game=tug&players=2")).toEqual({ game: "tug", playerCount: 2 });
  expect(read("/watch/a-B_1/?players=2")).toEqual({ watchId: "a-B_1" });
});

test.each(["0", "9", "-1", "2.5", "four"])("?players=%s is explained, and sets no count", (players) => {
  expect(read(`/?players=${players}`)).toEqual({ problem: expect.stringContaining("from 1 to 8") });
});
