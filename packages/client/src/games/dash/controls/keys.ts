import { keyboardPad } from "../../../input/keyboard.ts";
import type { BodyInput } from "../../../net/body-input.ts";

/** For a laptop that has joined as a phone: the same keys as at the big screen. */
export function watchKeys(body: BodyInput, setCruising: (on: boolean) => void, signal: AbortSignal): void {
  const pad = keyboardPad("arrows", signal);
  pad.on("press", (button) => {
    if (button === "left" || button === "right") body.stepAside(button === "left" ? -1 : 1);
    else if (button === "up") body.fire("jump");
    else if (button === "down") body.fire("duck");
  });

  let before = pad.held;
  pad.on("change", () => {
    // Only a key's own edges count, so that steering by keyboard leaves a clicked Run toggle on.
    if (pad.held.has("a") !== before.has("a")) setCruising(pad.held.has("a"));
    if (pad.held.has("b") !== before.has("b")) body.setPlank(pad.held.has("b"));
    before = pad.held;
  });
  // The next controls never saw this key go down, and so would miss its release.
  signal.addEventListener("abort", () => pad.update([]));
}
