import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { Packr, RESERVE_START_SPACE, unpack } from "./small-msgpack.ts";

const msgpackr = createRequire(import.meta.resolve("colyseus.js"))("msgpackr");
const HEADER = [13, 161, 120];
const message = {
  name: "Zoë 🐚 さくら".repeat(9),
  numbers: [0, -1, 0.1, 70_000, Date.UTC(2027, 0), -(2 ** 40)],
  nested: [{ ready: true, heroId: null }, []],
  absent: undefined,
};

test("a page reads what the server's msgpackr writes", () => {
  const frame = Uint8Array.of(...HEADER, ...new msgpackr.Packr({ useRecords: false }).pack(message));
  expect(unpack(frame, { start: HEADER.length })).toStrictEqual(message);
});

test("the server's msgpackr reads what a page writes, where an absent field is not null", () => {
  const packr = new Packr();
  const frame = packr.pack(message, RESERVE_START_SPACE | HEADER.length);
  packr.pack({ next: "message" }, RESERVE_START_SPACE | HEADER.length);
  expect(msgpackr.unpack(frame.subarray(HEADER.length))).toEqual(message);
});
