import { lengthOf, tileAt } from "./grid.ts";
import type { Piece, PieceTiles } from "./land.ts";

function pieceAt(east: number, south: number): Piece | null {
  const [near, far] = [Math.min(east, south), Math.max(east, south)];
  if (lengthOf(east, south) < 3 || (near < 1 && far < 7)) return "path";
  if (near === 2.5 && far === 2.5) return "lantern";
  return near === 1.5 && far > 3 && far < 6 ? "flowers" : null;
}

/** What a new world starts with, to show what can be built. Players may remove it like anything else. */
export function starterPlaza(): PieceTiles {
  const pieces: PieceTiles = { path: [], flowers: [], lantern: [], bridge: [] };
  for (let y = -6.5; y < 7; y++) {
    for (let x = -6.5; x < 7; x++) {
      const piece = pieceAt(Math.abs(x), Math.abs(y));
      if (piece) pieces[piece].push(tileAt(x, y));
    }
  }
  return pieces;
}
