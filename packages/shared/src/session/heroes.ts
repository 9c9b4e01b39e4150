/** Who is which hero. Up to eight people have one each, and in a crowd each has a hero and shade of their own. */
import { HERO_IDS, HEROES, type HeroId } from "../heroes.ts";
import { SHADES, type Shade } from "../looks.ts";
import { Refusal } from "../protocol/codes.ts";
import { freeHeroes, holderOf, isCrowd, isMatchUnderWay, keepsHero } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

const isFree = ({ seats }: Session, asker: Seat, heroId: HeroId, shade: Shade): boolean =>
  !seats.some((seat) => seat !== asker && seat.heroId === heroId && seat.shade === shade);

/** The one they have if they can keep it, and otherwise the plainest. */
function freeShade(session: Session, seat: Seat, heroId: HeroId): Shade | undefined {
  const wanted = seat.heroId === heroId ? [seat.shade, ...SHADES] : SHADES;
  return wanted.find((shade) => isFree(session, seat, heroId, shade));
}

export function takeHero(session: Session, seat: Seat, heroId: HeroId): void {
  const taken = (): Refusal => Refusal.of("HERO_TAKEN", "heroTaken", { hero: HEROES[heroId].name });
  if (isCrowd(session)) {
    const shade = freeShade(session, seat, heroId);
    if (shade === undefined) throw taken();
    Object.assign(seat, { heroId, shade });
    return;
  }
  const holder = holderOf(session, heroId, seat);
  if (holder && keepsHero(holder)) throw taken();
  Object.assign(seat, { heroId, shade: 0 });
  if (holder) holder.heroId = freeHeroes(session)[0] ?? null;
}

/** The plainest look that nobody has. */
export function handOutHero(session: Session, seat: Seat): void {
  const looks = SHADES.flatMap((shade) => HERO_IDS.map((heroId) => ({ heroId, shade })));
  const look = looks.find(({ heroId, shade }) => isFree(session, seat, heroId, shade));
  Object.assign(seat, look ?? { heroId: null, shade: 0 });
  session.changed = true;
}

/** For someone who comes with a hero: from a doze, or from a world, where heroes repeat freely. */
export function keepHeroInCrowd(session: Session, seat: Seat): void {
  const shade = seat.heroId ? freeShade(session, seat, seat.heroId) : 0;
  if (shade === undefined) handOutHero(session, seat);
  else seat.shade = shade;
}

/** When a crowd has thinned to eight, it is one hero each again. Nobody changes in the middle of a game. */
export function dropShades(session: Session): void {
  if (isCrowd(session) || isMatchUnderWay(session)) return;
  for (const seat of session.seats) {
    if (seat.shade === 0) continue;
    if (seat.heroId && session.game.match && !isFree(session, seat, seat.heroId, 0)) handOutHero(session, seat);
    else seat.shade = 0;
    session.changed = true;
  }
}
