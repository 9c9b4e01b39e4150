import { hash, randomInt } from "node:crypto";
import type { Game } from "@romp/shared/games/game";
import type { PartySettings } from "@romp/shared/protocol/client-messages";
import { restoreSession, type SavedSession } from "@romp/shared/session/saved";
import { type Mint, newSession, type Session } from "@romp/shared/session/session";
import { inheritSettings } from "@romp/shared/session/setups";
import type { Language } from "@romp/shared/words/language";
import { customAlphabet, nanoid } from "nanoid";
import { isRudeName } from "../names/name-filter.ts";
import type { Caller } from "../network/callers.ts";
import { sessionRules } from "../settings.ts";
import { dayAt } from "../storage/calendar.ts";
import type { OpenedWorld } from "./hosted-world.ts";
import type { Services } from "./services.ts";

const MINT: Mint = {
  // Player ids are short because every event carries one. They are no secret, and need be unique only in a session.
  id: customAlphabet("abcdefghijklmnopqrstuvwxyz0123456789", 8),
  token: () => nanoid(),
  // A token has 126 random bits, so a quick hash is as safe as a slow one.
  hash: (token) => hash("sha256", token, "base64url"),
};

/** What a room is created with. */
export interface PartyOptions {
  id: string;
  game: Game;
  /** `game` is then the one that it opens with. */
  isCup: boolean;
  playerCount: number | null;
  inherited?: PartySettings;
  language?: Language;
  opened: OpenedWorld | null;
  creator: Caller;
  /** These two are for a party that an earlier process had. */
  saved?: SavedSession;
  code?: string;
}

export function openSession(options: PartyOptions, { clock, offer, settings }: Services): Session {
  const { id, game, isCup, playerCount, opened, saved, inherited, language } = options;
  const surroundings = {
    offer,
    rules: sessionRules(settings),
    mint: MINT,
    isRudeName,
    seed: randomInt(2 ** 32),
    today: () => dayAt(clock.wallMs()),
  };
  const setup = { id, game, isCup, playerCount, world: opened?.world ?? null, ...surroundings };
  if (saved) return restoreSession(saved, setup, clock.now());
  const session = newSession(setup, clock.now());
  if (language) session.language = language;
  if (inherited) inheritSettings(session, inherited, clock.now());
  return session;
}
