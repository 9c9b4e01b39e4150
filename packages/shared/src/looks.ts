/** In a crowd the heroes repeat, each time in another shade: a different coat, and a hat to tell it by without colour. */
import { HERO_IDS, HEROES, type HeroId } from "./heroes.ts";

/** 0 is the hero as they are. */
export const SHADES = [0, 1, 2, 3, 4] as const;
export type Shade = (typeof SHADES)[number];

/** As many as can each look different. */
export const MAX_CROWD = HERO_IDS.length * SHADES.length;

/** A hero in a shade, as one value that can be compared and kept as a key. A hero's id is its look in shade 0. */
export type Look = HeroId | `${HeroId}:${Exclude<Shade, 0>}`;

const [RED, YELLOW, GREEN, BLUE] = [HEROES.bruno.color, HEROES.sunny.color, HEROES.hopper.color, HEROES.tuck.color];
const [PURPLE, PINK, WHITE, GREY] = [HEROES.inky.color, HEROES.clover.color, "#f1f2fb", "#a6adc6"];

/** For shades 1 to 4. No hero has two colours that are easily confused, and each shade is a mix of colours. */
const COATS: Record<HeroId, readonly [string, string, string, string]> = {
  zip: [BLUE, WHITE, PURPLE, GREEN],
  hopper: [YELLOW, BLUE, PINK, GREY],
  tuck: [PINK, GREEN, GREY, YELLOW],
  bolt: [RED, PURPLE, YELLOW, WHITE],
  bruno: [WHITE, YELLOW, GREEN, PURPLE],
  inky: [GREEN, RED, WHITE, YELLOW],
  clover: [GREY, YELLOW, BLUE, GREEN],
  sunny: [PURPLE, GREY, RED, BLUE],
};

interface Wearer<Id> {
  heroId: Id;
  shade?: Shade;
}

/** Of a slot, a standing or anything else that names a hero. Null while they have none. */
export function lookOf(wearer: Wearer<HeroId>): Look;
export function lookOf(wearer: Wearer<HeroId | null> | undefined): Look | null;
export function lookOf(wearer: Wearer<HeroId | null> | undefined): Look | null {
  if (!wearer?.heroId) return null;
  return wearer.shade ? `${wearer.heroId}:${wearer.shade}` : wearer.heroId;
}

export function partsOf(look: Look): { heroId: HeroId; shade: Shade } {
  const [heroId, shade = 0] = look.split(":");
  return { heroId: heroId as HeroId, shade: Number(shade) as Shade };
}

export function colorOf(look: Look): string {
  const { heroId, shade } = partsOf(look);
  return COATS[heroId][shade - 1] ?? HEROES[heroId].color;
}
