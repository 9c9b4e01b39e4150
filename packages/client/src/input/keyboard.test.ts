import { afterEach, expect, test, vi } from "vitest";
import { keyboardPad } from "./keyboard.ts";

afterEach(() => vi.unstubAllGlobals());

const AZERTY = new Map(Object.entries({ KeyQ: "a", KeyA: "q", KeyW: "z", KeyM: ",", KeyE: "e" }));

function plugIn(navigator: object) {
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("Element", class {});
  vi.stubGlobal("navigator", navigator);
  const pad = keyboardPad("wasd");
  const presses: string[] = [];
  pad.on("press", (button) => presses.push(button));
  const send = (type: string, code: string, key = AZERTY.get(code)) =>
    window.dispatchEvent(Object.assign(new Event(type), { code, key }));
  const tap = (code: string, key?: string) => ["keydown", "keyup"].map((type) => send(type, code, key));
  return { pad, presses, tap, send };
}

test("where the browser tells the layout, labels are as printed and keys go by position", async () => {
  const { pad, presses, tap } = plugIn({ keyboard: { getLayoutMap: async () => AZERTY } });
  await expect.poll(() => pad.labels).toMatchObject({ up: "Z", left: "Q", back: "A", down: "S" });
  for (const code of ["KeyW", "KeyA", "KeyQ"]) tap(code);
  expect(presses).toEqual(["up", "left", "back"]);
});

test("elsewhere a press corrects the labels, and a mislabelled key does not give up the seat, even if held", () => {
  const { pad, presses, tap, send } = plugIn({});
  expect(pad.labels).toMatchObject({ left: "A", back: "Q" });
  send("keydown", "KeyQ");
  tap("KeyQ");
  expect(presses).toEqual([]);
  tap("KeyW");
  expect(pad.labels).toMatchObject({ up: "Z", left: "Q", back: "A" });
  tap("KeyQ");
  expect(presses).toEqual(["up", "back"]);
});

test("on QWERTY the first press of Back counts, with Caps Lock too", () => {
  const { presses, tap } = plugIn({});
  for (const key of ["q", "Q"]) tap("KeyQ", key);
  expect(presses).toEqual(["back", "back"]);
});
