import { colorOf, type Look } from "@romp/shared/looks";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import { el } from "../ui/dom.ts";

/** Enough for a badge at 4K, and for one of a crowd's, which are small and many. */
const PORTRAIT_PX = { large: 256, small: 128 };

export function heroColor(look: Look | null): string {
  return look ? colorOf(look) : "var(--cream)";
}

/** A hero's face in a disc, sized by the text around it. */
export function heroBadge(look: Look | null, size: keyof typeof PORTRAIT_PX = "large"): HTMLElement {
  const portrait = look && heroPortrait(look, PORTRAIT_PX[size] / devicePixelRatio);
  portrait?.removeAttribute("style");
  return el("span", { className: "hero-badge", style: { "--hero": heroColor(look) } }, portrait);
}
