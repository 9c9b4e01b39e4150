import { PIECES } from "@romp/shared/games/island/land";
import { EMOTES, type IslandScene } from "@romp/shared/games/island/view";
import type { Pad, PadContext } from "../../../kit/index.ts";
import type { OwnPlayer } from "../play/own-player.ts";
import { playHere } from "../play/players-here.ts";

function after<Item>(items: readonly [Item, ...Item[]], item: Item | null): Item {
  return items[items.indexOf(item as Item) + 1] ?? items[0];
}

/** Lets a gamepad, or one end of a keyboard, play. */
export function steerByPad(player: OwnPlayer, pad: Pad, signal: AbortSignal): void {
  let emote: (typeof EMOTES)[number] | null = null;
  const hold = (): (typeof PIECES)[number] => (player.heldPiece ??= PIECES[0]);

  pad.on("change", () => player.tilt(pad, performance.now()), signal);
  pad.on(
    "press",
    (button) => {
      const piece = hold();
      if (button === "a") player.use(piece, performance.now());
      if (button === "b") player.use("remove", performance.now());
      if (button === "x") player.heldPiece = after(PIECES, piece);
      if (button !== "y") return;
      emote = after(EMOTES, emote);
      player.emote(emote);
    },
    signal,
  );
}

/** A seat at the display itself. */
export function startPadPlayer({ link, pad, scene, signal }: PadContext): void {
  const player = playHere(link, scene as IslandScene, signal);
  if (player) steerByPad(player, pad, signal);
}
