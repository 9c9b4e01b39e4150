import { create } from "qrcode";
import { drawing } from "../../ui/icon.ts";

/** The card supplies the rest of the quiet zone, except under a high-contrast theme. */
const BORDER_MODULES = 2;

/** `modules` is its width, with the border. */
export function qrCode(text: string): { element: SVGElement; modules: number } {
  // A screen does not get scuffed, and the least correction gives the largest modules, which scan from the sofa.
  const { data, size } = create(text, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${BORDER_MODULES + (index % size)} ${BORDER_MODULES + Math.floor(index / size)}h1v1h-1z` : "",
  );
  const modules = size + 2 * BORDER_MODULES;
  return { element: drawing("qr", modules, squares.join("")), modules };
}
