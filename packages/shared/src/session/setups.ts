/** What the host set up for each game, which outlasts a change of game and the party itself. */
import type { Game } from "../games/game.ts";
import type { PartySettings } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import { pick } from "../random.ts";
import { friendlyName } from "./names.ts";
import { capacityOf, freeHeroes, isPerson } from "./roster.ts";
import { addSeat, shedBots } from "./seats.ts";
import type { BotSetup, Session } from "./session.ts";

export function refuseIfOverMax({ maxPlayers }: Game, playerCount: number | null): void {
  if ((playerCount ?? 0) > maxPlayers) throw Refusal.of("INVALID_PAYLOAD", "overGameMax", { max: maxPlayers });
}

export function hasRoomForBot(session: Session): boolean {
  return session.seats.length < capacityOf(session) && freeHeroes(session).length > 0;
}

export function seatBot(session: Session, { bot, name, heroId, score = 0 }: BotSetup, nowMs: number): void {
  const free = freeHeroes(session);
  const looks = {
    heroId: free.find((it) => it === heroId) ?? pick(session.random, free),
    name: name ?? friendlyName(session, true),
  };
  addSeat(session, { playerId: session.mint.id(), ...looks, bot, score, ready: true }, nowMs);
}

export function putSetupAway(session: Session): void {
  const bots = session.seats.flatMap(({ bot, name, heroId, score }) => (bot ? { bot, name, heroId, score } : []));
  session.setups[session.game.id] = { options: session.options, bots };
}

/** Sets the current game up as it was last left, as far as that still fits. A new game keeps the bots it can use. */
export function takeSetupOut(session: Session, nowMs: number): void {
  const { game, chosenPlayerCount: count } = session;
  const setup = session.setups[game.id];
  const people = session.seats.filter(isPerson).length;
  session.playerCount = game.match && count !== null && count >= people && count <= game.maxPlayers ? count : null;
  session.options = {};
  for (const [name, values] of Object.entries(game.options ?? {})) {
    session.options[name] = values.find((value) => value === setup?.options[name]) ?? values[0];
  }
  shedBots(session, game.bot && !setup ? capacityOf(session) : 0, nowMs);
  for (const bot of setup?.bots ?? []) if (game.bot && hasRoomForBot(session)) seatBot(session, bot, nowMs);
}

/** Starts a party the way that its display's last one ended. */
export function inheritSettings(session: Session, settings: PartySettings, nowMs: number): void {
  session.admission = settings.admission;
  session.codeHidden = settings.codeHidden;
  session.chosenPlayerCount ??= settings.playerCount;
  for (const { game, options, bots } of settings.games) {
    session.setups[game] = { options, bots: bots.map((bot) => ({ bot })) };
  }
  takeSetupOut(session, nowMs);
}
