import { afterEach, expect, test, vi } from "vitest";
import { openCache, SafeStorage } from "./storage.ts";

afterEach(() => vi.unstubAllGlobals());

const refuse = () => {
  throw new DOMException("Access is denied", "SecurityError");
};

function browserStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
}

test.each([
  ["blocked", { get: refuse }],
  ["switched off", { value: null }],
  ["full", { value: { ...browserStorage(), setItem: refuse } }],
])("storage that is %s remembers for as long as the page", (_how, property) => {
  vi.stubGlobal("localStorage", undefined);
  Object.defineProperty(globalThis, "localStorage", property);
  const storage = new SafeStorage("localStorage");
  expect(storage.getItem("name")).toBeNull();
  storage.setItem("name", "Ada");
  expect(storage.getItem("name")).toBe("Ada");
  storage.removeItem("name");
  expect(storage.getItem("name")).toBeNull();
});

test("storage that works is shared with other tabs", () => {
  vi.stubGlobal("localStorage", browserStorage());
  const [one, other] = [new SafeStorage("localStorage"), new SafeStorage("localStorage")];
  one.setItem("name", "Ada");
  expect(other.getItem("name")).toBe("Ada");
  other.setItem("name", "Bo");
  expect(one.getItem("name")).toBe("Bo");
});

test("a cache that is refused is done without", async () => {
  vi.stubGlobal("caches", { open: refuse });
  expect(await openCache("pose")).toBeNull();
});
