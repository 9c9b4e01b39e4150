import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen, slab } from "../pen.ts";
import type { Box } from "./frame.ts";

export const TROPHY_BOX: Box = { left: -62, top: -112, width: 124, height: 118 };

/** The Cup itself, standing on (0, 0). */
export function paintTrophy(pen: Pen): void {
  for (const side of [-1, 1])
    pen.tube(`M${32 * side} -90C${62 * side} -94 ${56 * side} -56 ${22 * side} -52`, 7, "#f5a623");
  pen.solid(slab(0, -30, 7, 16, 3), "#f5a623");
  pen.solid("M-36 -100H36C36 -62 24 -40 0 -40S-36 -62 -36 -100Z", PALETTE.sun);
  pen.solid(oval(0, -100, 37, 6), "#f5a623");
  pen.flat("M0 -86l4.5 9.5 10.5 1.5-7.5 7 2 10.5-9.5-5-9.5 5 2-10.5-7.5-7 10.5-1.5Z", PALETTE.cream);
  pen.solid(slab(0, -9, 27, 9, 4), PALETTE.coral);
}
