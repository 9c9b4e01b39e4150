import { encode } from "uqr";
import { drawing } from "../drawing.ts";

/** The card around the code is as light as its ground, and supplies the rest of the quiet zone. */
const BORDER_MODULES = 1;

export function qrCode(text: string): SVGElement {
  // A screen does not get scuffed, and the least correction gives the largest modules, which scan from the sofa.
  const { data, size } = encode(text, { ecc: "L", border: BORDER_MODULES });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return drawing("qr", size, modules.join(""));
}
