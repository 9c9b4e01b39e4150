import { expect, test } from "vitest";
import { lobbyOf, OPEN_SEAT, seat } from "../../../test/sample-lobby.ts";
import { seatRole, seatStatus } from "./seat-marks.ts";

test.each([
  ["Away", { connected: false, idle: true, ready: true }],
  ["Still there?", { idle: true, ready: true }],
  ["Hard bot", { bot: "hard", ready: true }],
  ["No jump", { heroId: "zip", assists: ["no_jump"] }],
  ["2 assists", { heroId: "zip", assists: ["no_jump", "auto_run"] }],
])("a plate shows what matters most: %s", (expected, slot) => {
  expect(seatStatus(seat("Ada", slot)).text).toBe(expected);
});

test("the owner is marked apart from the host only while someone stands in", () => {
  const slots = [seat("Ada"), seat("Bo"), OPEN_SEAT];
  const roles = (hostId: string | null) => slots.map((slot) => seatRole(slot, lobbyOf(slots, { hostId })));
  expect(roles("Ada")).toEqual(["Host", null, null]);
  expect(roles("Bo")).toEqual(["Owner", "Host", null]);
  expect(roles(null)).toEqual(["Owner", null, null]);
});
