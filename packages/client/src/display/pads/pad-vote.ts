import type { Pad, PadButton } from "../../input/pad.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { voteWhenReady } from "../../ui/vote-when-ready.ts";

/** The direction in which each card lies. */
export const VOTE_BUTTONS: readonly PadButton[] = ["left", "up", "right"];

export function voteByPad(pad: Pad, link: PhoneLink, signal: AbortSignal): void {
  voteWhenReady(link, signal);
  pad.on(
    "press",
    (button) => {
      const choices = link.lobby?.cup?.choices ?? [];
      const index = VOTE_BUTTONS.indexOf(button === "down" ? "up" : button);
      const game = choices[Math.min(index, choices.length - 1)];
      if (game) link.send("vote_game", { game });
    },
    signal,
  );
}
