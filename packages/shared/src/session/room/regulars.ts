/** The devices that have played in a saved room, and who each was. */
import { freeHeroes, isCrowd, isPerson, keepsHero } from "../roster.ts";
import type { Seat, Session } from "../session.ts";

/** Five full crowds. Past it, whoever has stayed away longest is forgotten. */
export const MAX_REGULARS = 200;

export interface Regular extends Pick<Seat, "name" | "heroId" | "shade" | "assists">, Partial<Pick<Seat, "team">> {
  deviceKey: string;
  /** Who chose the name, which decides the rules that it is held to on their return. */
  namedBy: "player" | "host" | "romp";
}

const devicesOf = ({ deviceKey, otherDeviceKey }: Seat): string[] =>
  [deviceKey, otherDeviceKey].filter((key) => key !== null);

export const regularOf = ({ regulars }: Session, deviceKey: string | null | undefined): Regular | undefined =>
  regulars.find((regular) => regular.deviceKey === deviceKey);

function noteOf(session: Session, held: Seat, deviceKey: string): Regular {
  // Whoever has a turn at it is kept with the room's people, and not with the device.
  const seat = held.turn ? { ...held, ...held.turn.own, shade: 0 as const } : held;
  const { heroId, shade } = seat.heroId ? seat : (regularOf(session, deviceKey) ?? seat);
  const isHosts = session.hostsNames.has(seat.deviceKey ?? seat.playerId);
  const namedBy = isHosts ? "host" : session.namesHandedOut ? "romp" : "player";
  return { deviceKey, name: seat.name, heroId, shade, assists: seat.assists, team: seat.team, namedBy };
}

/** The regulars with these seats' people as they are now, the latest last. */
export function regularsWith(session: Session, seats: Seat[]): Regular[] {
  const seen = seats.filter(isPerson).flatMap((seat) => devicesOf(seat).map((key) => noteOf(session, seat, key)));
  const others = session.regulars.filter((regular) => !seen.some(({ deviceKey }) => deviceKey === regular.deviceKey));
  return [...others, ...seen].slice(-MAX_REGULARS);
}

export function forgetRegular(session: Session, seat: Seat): void {
  session.regulars = session.regulars.filter(({ deviceKey }) => !devicesOf(seat).includes(deviceKey));
}

/** Unless the room's rules for names have grown stricter since. */
export function regularsName(session: Session, deviceKey: string | undefined): string | undefined {
  const regular = regularOf(session, deviceKey);
  if (regular?.namedBy !== "player") return regular?.name;
  return session.namesHandedOut || (session.nameFilter && session.isRudeName(regular.name)) ? undefined : regular.name;
}

/** It never takes a hero from a person, nor one that they have changed to since. */
function giveHeroBack(session: Session, seat: Seat): void {
  const { heroId, shade: ownShade = 0 } = regularOf(session, seat.deviceKey) ?? {};
  if (!heroId || seat.turn || seat.playing || (seat.heroId ?? heroId) !== heroId) return;
  const shade = isCrowd(session) ? ownShade : 0;
  const isHolder = (other: Seat): boolean => other !== seat && other.heroId === heroId && other.shade === shade;
  const holder = session.game.match && session.seats.find(isHolder);
  if (holder && keepsHero(holder)) return;
  Object.assign(seat, { heroId, shade });
  if (holder) holder.heroId = freeHeroes(session)[0] ?? null;
}

/**
 * For someone who has just sat down. The first eight of a class may share heroes, which only a crowd can, so each
 * arrival is a new chance for everyone. Those who have a hero go first, as they may be in another's shade.
 */
export function welcomeBack(session: Session, newcomer: Seat): void {
  if (session.regulars.length === 0) return;
  const regular = regularOf(session, newcomer.deviceKey);
  if (regular) Object.assign(newcomer, { assists: [...regular.assists], team: regular.team ?? null });
  if (regular?.namedBy === "host") session.hostsNames.set(regular.deviceKey, newcomer.name);
  const people = session.seats.filter(isPerson);
  for (const seat of [...people.filter(({ heroId }) => heroId), ...people.filter(({ heroId }) => !heroId)]) {
    giveHeroBack(session, seat);
  }
}
