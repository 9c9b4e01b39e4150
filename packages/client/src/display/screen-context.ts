import type { Sound } from "../kit/sound/sound.ts";
import type { DisplayLink } from "../net/display-link.ts";
import type { Canvas } from "./canvas.ts";
import type { TriedMoves } from "./lobby/tried-moves.ts";
import type { PadPlayers } from "./pads/pad-players.ts";

/** What outlives any one screen. */
export interface DisplayServices {
  link: DisplayLink;
  canvas: Canvas;
  sound: Sound;
  tried: TriedMoves;
  pads: PadPlayers;
}

/** What a screen is given. It draws its text in `root`, and lets go of everything when `signal` aborts. */
export interface ScreenContext extends DisplayServices {
  root: HTMLElement;
  signal: AbortSignal;
}
