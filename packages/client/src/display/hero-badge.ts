import { HEROES, type HeroId } from "@romp/shared/heroes";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import { el } from "../ui/dom.ts";

/** Enough for a badge at 4K. */
const PORTRAIT_PX = 256;

export function heroColor(heroId: HeroId | null): string {
  return heroId ? HEROES[heroId].color : "var(--cream)";
}

/** A hero's face in a disc, sized by the text around it. */
export function heroBadge(heroId: HeroId | null): HTMLElement {
  const portrait = heroId && heroPortrait(heroId, PORTRAIT_PX / devicePixelRatio);
  portrait?.removeAttribute("style");
  return el("span", { className: "hero-badge", style: { "--hero": heroColor(heroId) } }, portrait);
}
