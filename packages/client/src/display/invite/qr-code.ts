import { create } from "qrcode";
import { drawing } from "../drawing.ts";

/** The card around the code is as light as its ground, and supplies the rest of the quiet zone. */
const BORDER_MODULES = 1;

export function qrCode(text: string): SVGElement {
  // A screen does not get scuffed, and the least correction gives the largest modules, which scan from the sofa.
  const { data, size } = create(text, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${BORDER_MODULES + (index % size)} ${BORDER_MODULES + Math.floor(index / size)}h1v1h-1z` : "",
  );
  return drawing("qr", size + 2 * BORDER_MODULES, squares.join(""));
}
