/** Who may be called what: the filter, the names that the host gives, and those that Romp hands out. */

import { Refusal } from "../protocol/codes.ts";
import { nameWords } from "../words/names.ts";
import { translated } from "../words/translations.ts";
import { freeName, friendlyName } from "./names.ts";
import { regularsName } from "./room/regulars.ts";
import { isPerson } from "./roster.ts";
import type { PhoneArrival, Seat, Session } from "./session.ts";

/** Past it the oldest is forgotten, and its player may choose again. */
const MAX_HOSTS_NAMES = 200;

const isFiltered = (session: Session, name: string): boolean => session.nameFilter && session.isRudeName(name);

/** By device, so that leaving and coming back does not shake the name off. */
const keyOf = ({ deviceKey, playerId }: Seat): string => deviceKey ?? playerId;

const isNamedByHost = (session: Session, seat: Seat): boolean =>
  seat.turn !== null || session.hostsNames.has(keyOf(seat));

/** A newcomer is never turned away for their name. One that cannot be shown is replaced. */
export function allowedName(
  session: Session,
  { name, deviceKey, language }: Pick<PhoneArrival, "name" | "deviceKey" | "language">,
): string {
  const known = (deviceKey && session.hostsNames.get(deviceKey)) || regularsName(session, deviceKey);
  if (known) return known;
  return name && !session.namesHandedOut && !isFiltered(session, name) ? name : friendlyName(session, false, language);
}

/** A world keeps the name that its owner typed, and each party decides whether to show it. */
export function shownWorldName(session: Session): string | null {
  if (!session.world) return null;
  return isFiltered(session, session.world.name) ? translated(nameWords, session.language).world() : session.world.name;
}

/** The results that are kept for a screen that reloads hold names too. */
export function setName(session: Session, seat: Seat, name: string): void {
  seat.name = freeName(session, name, seat.playerId);
  for (const standing of [...(session.result?.standings ?? []), ...(session.cup?.standings ?? [])]) {
    if (standing.playerId === seat.playerId) standing.name = seat.name;
  }
}

export function takeName(session: Session, seat: Seat, name: string): void {
  if (isNamedByHost(session, seat)) throw Refusal.of("FORBIDDEN", "nameSetByHost");
  if (session.namesHandedOut) throw Refusal.of("FORBIDDEN", "namesHandedOut");
  if (isFiltered(session, name)) throw Refusal.of("FORBIDDEN", "nameFiltered");
  setName(session, seat, name);
}

/** What the host types is not filtered: it is the way in for a real name that the filter mistakes. */
export function rename(session: Session, seat: Seat, name = friendlyName(session, !isPerson(seat))): void {
  const { hostsNames } = session;
  setName(session, seat, name);
  // It is the person who has a new name, and not the device that they are holding.
  if (seat.turn) return;
  hostsNames.set(keyOf(seat), seat.name);
  const [oldest] = hostsNames.keys();
  if (oldest && hostsNames.size > MAX_HOSTS_NAMES) hostsNames.delete(oldest);
}

/** Of everyone whose name is on a screen, or will be when they wake. */
function replaceNames(session: Session, mustGo: (name: string) => boolean): void {
  for (const seat of [...session.seats.filter(isPerson), ...session.dozers]) {
    if (!isNamedByHost(session, seat) && mustGo(seat.name)) setName(session, seat, friendlyName(session));
  }
  for (const applicant of session.applicants) {
    if (applicant.arrival.role === "phone" && mustGo(applicant.name)) applicant.name = friendlyName(session);
  }
}

export function setNameFilter(session: Session, enabled: boolean): void {
  session.nameFilter = enabled;
  replaceNames(session, (name) => isFiltered(session, name));
}

export function handOutNames(session: Session, enabled: boolean): void {
  if (enabled && !session.namesHandedOut) {
    session.hostsNames.clear();
    replaceNames(session, () => true);
  }
  session.namesHandedOut = enabled;
}
