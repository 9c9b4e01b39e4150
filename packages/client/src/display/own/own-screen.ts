/** The display as one far-away player's own screen, in a frame beside their controls. */
import { keyboardPad } from "../../input/keyboard.ts";
import type { Sound } from "../../kit/sound/sound.ts";
import type { FramedSeat, OwnScreenFrame } from "../../net/framed-seat.ts";
import { el, fill } from "../../ui/dom.ts";
import { soundControls } from "../overlays/corner-buttons.ts";
import { keyHint, moveHints } from "../pads/pad-guide.ts";
import type { PadPlayers } from "../pads/pad-players.ts";
import "./own-screen.css";

/** Undefined on a big screen. */
export const ownSeat = (frameElement as OwnScreenFrame | null)?.seat;

/** The controls beside this screen take the keys, and have no room to name them. */
export function keysGuide({ link }: FramedSeat, pads: PadPlayers): HTMLElement {
  const guide = el("div", { className: "pad-guide chip" });
  if (!matchMedia("(pointer: fine)").matches) return guide;
  const keys = keyboardPad("arrows");
  const show = (): void => {
    const isUsable = !pads.latest && link.lobby?.phase !== "results";
    fill(guide, ...(isUsable ? moveHints(keys, link) : []).map((hint) => keyHint(keys, hint)));
  };
  pads.on("change", show);
  show();
  return guide;
}

/** In place of the big screen's corner. A browser allows sound after a click or a key, which land on the controls. */
export function ownCorner({ page, signal }: FramedSeat, sound: Sound): HTMLElement {
  for (const gesture of ["click", "keydown"]) page.addEventListener(gesture, () => sound.wake(), { signal });
  // A click here must not take the keys away from the controls.
  addEventListener("mousedown", (event) => event.preventDefault());
  document.body.classList.add("own-screen");
  const [, mute] = soundControls(sound);
  return el("nav", { className: "corner-buttons" }, mute);
}
