/** What the host set up for each game, which outlasts a change of game and the party itself. */
import type { Game } from "../games/game.ts";
import type { PartySettings } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import { CUP } from "../protocol/cup.ts";
import { pick } from "../random.ts";
import { fitPlan } from "./cup/clock/controls.ts";
import { friendlyName } from "./names.ts";
import { fitOptions, optionsOffered } from "./options.ts";
import { capacityWithBots, freeHeroes, isPerson, lobbyGame } from "./roster.ts";
import { addSeat, shedBots } from "./seats.ts";
import type { BotSetup, Seat, Session } from "./session.ts";

export function refuseIfCountUnfit({ minPlayers = 1, maxPlayers }: Game, playerCount: number | null): void {
  if ((playerCount ?? minPlayers) < minPlayers)
    throw Refusal.of("INVALID_PAYLOAD", "underGameMin", { min: minPlayers });
  if ((playerCount ?? 0) > maxPlayers) throw Refusal.of("INVALID_PAYLOAD", "overGameMax", { max: maxPlayers });
}

export function hasRoomForBot(session: Session): boolean {
  return session.seats.length < capacityWithBots(session) && freeHeroes(session).length > 0;
}

export function seatBot(session: Session, { bot, name, heroId, score = 0 }: BotSetup, nowMs: number): Seat {
  const free = freeHeroes(session);
  const looks = {
    heroId: free.find((it) => it === heroId) ?? pick(session.random, free),
    name: name ?? friendlyName(session, true),
  };
  return addSeat(session, { playerId: session.mint.id(), ...looks, bot, score, ready: true }, nowMs);
}

const setupIdOf = ({ cup, game }: Session): string => (cup ? CUP : game.id);

export function putSetupAway(session: Session): void {
  const bots = session.seats.flatMap(({ bot, fillsIn, name, heroId, score }) =>
    bot && !fillsIn ? { bot, name, heroId, score } : [],
  );
  session.setups[setupIdOf(session)] = { options: session.options, bots };
}

/** Sets the current game up as it was last left, as far as that still fits. A new game keeps the bots it can use. */
export function takeSetupOut(session: Session, nowMs: number): void {
  const game = lobbyGame(session);
  const count = session.chosenPlayerCount;
  const setup = session.setups[setupIdOf(session)];
  const fewest = Math.max(session.seats.filter(isPerson).length, game.minPlayers ?? 1);
  session.playerCount = game.match && count !== null && count >= fewest && count <= game.maxPlayers ? count : null;
  session.options = fitOptions(optionsOffered(session), setup?.options);
  if (session.cup) session.cup.rounds = Number(session.options.rounds);
  shedBots(session, game.bot && !setup ? capacityWithBots(session) : 0, nowMs);
  for (const bot of setup?.bots ?? []) if (game.bot && hasRoomForBot(session)) seatBot(session, bot, nowMs);
}

/** Starts a party the way that its display's last one ended. */
export function inheritSettings(session: Session, settings: PartySettings, nowMs: number): void {
  session.admission = settings.admission;
  session.codeHidden = settings.codeHidden;
  session.nameFilter = settings.nameFilter ?? true;
  session.namesHandedOut = settings.namesHandedOut ?? false;
  session.clockPlan = fitPlan(session, settings.clockPlan);
  session.isAdultInCharge = (settings.inCharge ?? "players") !== "players";
  session.chosenPlayerCount ??= settings.playerCount;
  for (const { game, options, bots } of settings.games) {
    session.setups[game] = { options, bots: bots.map((bot) => ({ bot })) };
  }
  takeSetupOut(session, nowMs);
}
