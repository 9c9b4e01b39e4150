import type { HeroId } from "@romp/shared/heroes";
import { SHADES } from "@romp/shared/looks";
import type { Lobby } from "@romp/shared/protocol/lobby";

/** The next hero after `current` that nobody has. When all are taken it is the next with a shade to spare, or in a world simply the next. */
export function nextHero({ heroes, slots }: Lobby, current: HeroId | null): HeroId | undefined {
  const from = current ? heroes.indexOf(current) + 1 : 0;
  const inTurn = [...heroes.slice(from), ...heroes.slice(0, from)];
  const heldBy = (heroId: HeroId): Lobby["slots"] => slots.filter((slot) => slot.heroId === heroId);
  return (
    inTurn.find((heroId) => heldBy(heroId).length === 0) ??
    inTurn.find((heroId) => heldBy(heroId).every(({ bot }) => bot)) ??
    inTurn.find((heroId) => heldBy(heroId).length < SHADES.length) ??
    inTurn[0]
  );
}
