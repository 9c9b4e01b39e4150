import { Pad, type PadButton } from "./pad.ts";
import { UnmappedGamepad } from "./unmapped-gamepad.ts";

/** By index in the W3C standard mapping. Either shoulder changes hero, and either trigger is X. */
const BUTTONS: Record<number, PadButton> = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "hero",
  5: "hero",
  6: "x",
  7: "x",
  8: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

const LABELS: Pad["labels"] = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  a: "A",
  b: "B",
  x: "X",
  y: "Y",
  hero: "RB",
  start: "Start",
  back: "Back",
};

const MAX_GAMEPADS = 4;
const DEAD_ZONE = 0.2;
/** A timer, not animation frames, so that a display that draws slowly still catches a quick tap. */
const POLL_MS = 8;

function readStandard(pad: Pad, gamepad: Gamepad | null | undefined): void {
  const [x = 0, y = 0] = gamepad?.axes ?? [];
  const buttons = gamepad?.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []) ?? [];
  if (Math.hypot(x, y) > DEAD_ZONE) pad.update(buttons, x, y);
  else pad.update(buttons);
}

/** One pad for each of the browser's gamepad slots. An empty slot, like an unplugged gamepad, holds nothing. */
export function gamepadPads(signal?: AbortSignal): Pad[] {
  const pads = Array.from({ length: MAX_GAMEPADS }, (_, index) => new Pad(`gamepad${index}`, "gamepad", LABELS));
  const unmapped = new Map<Pad, UnmappedGamepad>();
  const read = (pad: Pad, gamepad: Gamepad | null | undefined): void => {
    if (unmapped.get(pad)?.id !== gamepad?.id) {
      unmapped.get(pad)?.close();
      unmapped.delete(pad);
    }
    if (gamepad?.mapping !== "") return readStandard(pad, gamepad);
    const reader = unmapped.get(pad) ?? new UnmappedGamepad(gamepad.id);
    unmapped.set(pad, reader);
    pad.update(reader.read(gamepad));
  };
  const timer = setInterval(() => {
    // Some browsers offer gamepads only to secure pages.
    const gamepads = navigator.getGamepads?.() ?? [];
    for (const [index, pad] of pads.entries()) read(pad, gamepads[index]);
  }, POLL_MS);
  signal?.addEventListener("abort", () => {
    clearInterval(timer);
    for (const reader of unmapped.values()) reader.close();
  });
  return pads;
}
