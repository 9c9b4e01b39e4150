import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS, Unreached } from "./unreached.ts";
import { causesFor } from "./usual-causes.ts";

const HOME = "http://192.168.1.20:2567";
const EMPTY = { phase: "lobby", admission: "open", codeHidden: false, slots: [], applicants: [], audience: 0 };
const seated = (playsWith, more = {}) => ({ slots: [{ playerId: "a", bot: null, playsWith, ...more }] });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function display() {
  let isOffered = false;
  const unreached = new Unreached((isOverdue) => {
    isOffered = isOverdue;
  });
  return {
    hear: (changes = {}, address = HOME) => unreached.hear({ ...EMPTY, ...changes }, address),
    offersAfter(ms) {
      vi.advanceTimersByTime(ms);
      return isOffered;
    },
  };
}

test("the causes come after a minute with nobody, whatever else changes, and go with the first phone", () => {
  const { hear, offersAfter } = display();
  hear();
  expect(offersAfter(PATIENCE_MS - 1)).toBe(false);
  hear({ ...seated("touch", { bot: "easy" }), applicants: [{ playerId: "b", role: "display" }] });
  expect(offersAfter(1)).toBe(true);
  hear(seated("touch"));
  expect(offersAfter(0)).toBe(false);
});

test.each([
  ["in a seat", seated("camera")],
  ["at the door", { applicants: [{ playerId: "a", role: "phone" }] }],
  ["in the audience", { audience: 1 }],
  ["in charge", { inCharge: "phone" }],
])("a phone that was %s has proved the address, though not the next network's", (_, phone) => {
  const { hear, offersAfter } = display();
  hear(phone);
  hear();
  expect(offersAfter(10 * PATIENCE_MS)).toBe(false);
  hear({}, "http://10.0.0.5:2567");
  expect(offersAfter(PATIENCE_MS)).toBe(true);
});

test("someone at the keys is left in peace, but proves nothing once they go", () => {
  const { hear, offersAfter } = display();
  hear(seated("touch"));
  hear(seated("screen"));
  expect(offersAfter(10 * PATIENCE_MS)).toBe(false);
  hear();
  expect(offersAfter(PATIENCE_MS - 1)).toBe(false);
  expect(offersAfter(1)).toBe(true);
});

test.each([
  ["the party is locked", { admission: "locked" }, HOME],
  ["the code is hidden", { codeHidden: true }, HOME],
  ["a game is on", { phase: "playing" }, HOME],
  ["the display itself is cut off", {}, null],
])("no phone is expected while %s", (_, changes, address) => {
  const { hear, offersAfter } = display();
  hear();
  hear(changes, address);
  expect(offersAfter(10 * PATIENCE_MS)).toBe(false);
});

test("the causes fit the address in the QR code", () => {
  const causes = (origin, ...otherJoinUrls) => causesFor({ joinUrl: `${origin}/play/a`, otherJoinUrls });
  expect(causes(HOME)).toEqual(["wifi", "guest", "firewall", "vpn"]);
  expect(causes("http://laptop.local:2567", HOME)).toEqual(["wifi", "guest", "firewall", "vpn", "address"]);
  expect(causes("https://romp.example.com")).toEqual(["internet", "vpn"]);
  expect(causes("http://localhost:2567")).toEqual(["offline"]);
});
