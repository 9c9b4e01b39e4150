/** A party's way to a world that has no account. */
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { hostOf, seatOf } from "@romp/shared/session/roster";
import type { Session } from "@romp/shared/session/session";
import { nameWords } from "@romp/shared/words/names";
import { translated } from "@romp/shared/words/translations";
import { deviceKeyOf, type Home } from "../storage/homes.ts";
import type { Member } from "./member.ts";
import type { Services } from "./services.ts";

/**
 * The big screen's home comes first, as its browser is what stays the same from week to week: phones take turns to be
 * host, and forget everything when the server's address changes. Whoever has the controls may open it, and gets no key.
 */
export async function findHome(
  { homes }: Services,
  { screenKey, language }: Session,
  { caller }: Member,
  { worldId, deviceId }: ClientMessages["select_game"],
): Promise<Home> {
  const ownKey = deviceId && deviceKeyOf(deviceId);
  const keys = [screenKey, ownKey].filter((key) => typeof key === "string");
  if (keys.length === 0) throw Refusal.of("INVALID_PAYLOAD", "deviceIdUnfit");
  const home = worldId
    ? ownKey && (await homes.list(ownKey)).find(({ id }) => id === worldId)
    : await homes.findOrCreate(keys, { name: translated(nameWords, language).home() }, caller.address);
  if (!home) throw Refusal.of("NOT_OWNER", "noSuchWorld");
  await homes.noteOpened(home);
  return home;
}

/** The big screen gives the host's phone a key, or that phone gives the big screen one. Returns whom to tell. */
export async function shareHome(
  { homes }: Services,
  session: Session,
  { id }: Member,
  { worldId, deviceId }: ClientMessages["share_home"],
): Promise<Set<string>> {
  const isPhone = seatOf(session, id) !== undefined || session.adult?.playerId === id;
  const host = session.adult ?? hostOf(session);
  const { screenKey } = session;
  // A phone that moved to HTTPS for its camera is two devices.
  const others = isPhone ? [screenKey] : [host?.deviceKey, host?.otherDeviceKey];
  const keys = others.filter((key) => typeof key === "string");
  if (keys.length === 0) throw Refusal.of("WRONG_PHASE", "nobodyForKey");
  const own = await homes.list(deviceKeyOf(deviceId));
  const home = own.find((it) => it.id === worldId);
  if (!home) throw Refusal.of("NOT_OWNER", "noSuchWorld");
  // Otherwise a guest who happened to be host could hide the family's island behind one of their own.
  const [shown] = isPhone && screenKey ? await homes.list(screenKey) : [];
  if (shown && !own.some((it) => it.id === shown.id)) throw Refusal.of("CONFLICT", "screenHasHome");
  await homes.giveKeys(home, keys);
  return new Set([id, host?.playerId ?? id]);
}
