import { oval, type Pen } from "../../kit/pen.ts";
import type { Box } from "../../kit/stage/frame.ts";
import { PALETTE } from "../../ui/palette.ts";

/** The egg is drawn to stand beside a hero whose box is this size. */
export const EGG_SIZE = 224;
export const EGG_BOX: Box = { left: -58, top: -140, width: 116, height: 146 };

/** Stands in for a player who has not picked a hero yet. */
export function paintEgg(pen: Pen): void {
  pen.pair(() => pen.trim(oval(22, -7, 18, 9), PALETTE.sun, 4));
  pen.solid(
    "M0 -134C30 -134 52 -88 52 -56C52 -26 30 -10 0 -10S-52 -26 -52 -56C-52 -88 -30 -134 0 -134Z",
    PALETTE.cream,
    () => {
      pen.flat(oval(-42, -84, 13), PALETTE.sky);
      pen.flat(oval(42, -38, 16), PALETTE.coral);
      pen.flat(oval(24, -120, 11), PALETTE.mint);
      pen.flat(oval(-30, -22, 10), PALETTE.sun);
    },
  );
  pen.line("M-15 -84C-15 -104 17 -104 17 -84C17 -72 1 -73 1 -60", 9, PALETTE.dusk);
  pen.flat(oval(1, -43, 5.5), PALETTE.dusk);
}
