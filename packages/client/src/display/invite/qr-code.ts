import { create } from "qrcode";
import { drawing } from "../../ui/icon.ts";

/** The card supplies the rest of the quiet zone, except under a high-contrast theme. */
const BORDER_MODULES = 2;
/** Below this size, modules that differ by a pixel differ too much to decode. */
const WHOLE_BELOW_PX = 5;

interface QrCode {
  element: SVGElement;
  /** Across, with the border. */
  modules: number;
  /** Call it when the element's parent has changed size. */
  fit(): void;
}

export function qrCode(text: string): QrCode {
  // A screen does not get scuffed, and the least correction gives the largest modules, which scan from the sofa.
  const { data, size } = create(text, { errorCorrectionLevel: "L" }).modules;
  const squares = [...data].map((dark, index) =>
    dark ? `M${BORDER_MODULES + (index % size)} ${BORDER_MODULES + Math.floor(index / size)}h1v1h-1z` : "",
  );
  const modules = size + 2 * BORDER_MODULES;
  const element = drawing("qr", modules, squares.join(""));
  const fit = (): void => {
    const ratio = Math.max(1, devicePixelRatio);
    const modulePx = ((element.parentElement?.clientWidth ?? 0) * ratio) / modules;
    element.style.width = modulePx < WHOLE_BELOW_PX ? `${(Math.floor(modulePx) * modules) / ratio}px` : "";
  };
  return { element, modules, fit };
}
