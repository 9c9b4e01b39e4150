/** What a saved room keeps of a party, and how it starts the next. */

import { CUP } from "../../protocol/cup.ts";
import { type KeptSettings, keepSettings } from "../../protocol/kept-settings.ts";
import { describeLobby } from "../describe.ts";
import { adultKeyOf, expectAdult } from "../group/in-charge.ts";
import { type KeptPerson, peopleToKeep, takeKeptPeople } from "../group/people.ts";
import type { Session } from "../session.ts";
import { inheritSettings } from "../setups.ts";
import { type Regular, regularsWith } from "./regulars.ts";

/** It is stored as JSON, so a field that is added must be optional. */
export interface RoomSetup extends KeptSettings {
  regulars: Regular[];
  people?: KeptPerson[];
  /** The phone that is in charge, as a hash. */
  adultKey?: string | null;
}

/** A world needs its owner to open it, so while one is open the room stays on the game that it had `before`. */
export function roomSetupOf(session: Session, before?: RoomSetup): RoomSetup {
  const { admission, codeHidden, chosenPlayerCount: playerCount, dozers, seats, setups } = session;
  const games = Object.entries(setups).map(([game, { options, bots }]) => ({
    game,
    options,
    bots: bots.map(({ bot }) => bot),
  }));
  const settings = { ...before?.settings, admission, codeHidden, playerCount, games };
  const kept = keepSettings({ game: before?.game ?? CUP, settings }, describeLobby(session));
  const group = { people: peopleToKeep(session), adultKey: adultKeyOf(session) };
  return { ...kept, ...group, regulars: regularsWith(session, [...dozers, ...seats]) };
}

/** For a session that has just been made on `setup.game`. */
export function setUpFromRoom(session: Session, setup: RoomSetup, nowMs: number): void {
  inheritSettings(session, setup.settings, nowMs);
  session.regulars = setup.regulars;
  takeKeptPeople(session, setup.people ?? []);
  if (setup.adultKey) expectAdult(session, setup.adultKey, nowMs);
}
