/** Questions about who is here. */

import type { Game } from "../games/game.ts";
import { HERO_IDS, type HeroId } from "../heroes.ts";
import { MAX_CROWD } from "../looks.ts";
import { Refusal } from "../protocol/codes.ts";
import type { Seat, Session } from "./session.ts";

export const isPerson = (seat: Seat): boolean => seat.bot === null;
export const isConnected = (seat: Seat): boolean => seat.awaySinceMs === null;
export const isPresentPerson = (seat: Seat): boolean => isPerson(seat) && isConnected(seat);

export function seatOf(session: Session, playerId: string | null): Seat | undefined {
  return session.seats.find((seat) => seat.playerId === playerId);
}

export function namedSeat(session: Session, playerId: string): Seat {
  const seat = seatOf(session, playerId);
  if (!seat) throw Refusal.of("NOT_IN_SESSION", "noSuchPlayer");
  return seat;
}

/** The owner while connected, else the longest-seated connected person. With an adult in charge, no player is. */
export function hostOf(session: Session): Seat | undefined {
  if (session.isAdultInCharge) return undefined;
  const owner = seatOf(session, session.ownerId);
  return owner && isConnected(owner) ? owner : session.seats.find(isPresentPerson);
}

export function hasControls(session: Session, memberId: string): boolean {
  if (session.adult?.playerId === memberId) return true;
  return hostOf(session)?.playerId === memberId || session.displays.some((it) => it.id === memberId && it.isCreator);
}

/** The host only while the owner is away. They run the party, and cannot take it. */
export function isStandIn(session: Session, memberId: string): boolean {
  return hostOf(session)?.playerId === memberId && session.ownerId !== memberId;
}

/** Watchers know the session's id, so while the code is hidden from them the id alone seats nobody new. */
export const needsInvite = ({ codeHidden, isWatched }: Session): boolean => codeHidden && isWatched;

/** The game that the seats, bots and options are set up for. A Cup's is the one it opens with, whatever the round. */
export function lobbyGame({ cup, games, game }: Session): Game {
  return (cup && games[0]) ?? game;
}

/** As many as the roomiest game that a Cup could play. */
export function cupSeats(games: readonly Game[]): number {
  const inCup = games.filter((game, index) => index === 0 || (game.effort && game.match));
  return Math.min(MAX_CROWD, Math.max(...inCup.map(({ maxPlayers }) => maxPlayers)));
}

export const mostSeats = ({ cup, games, game }: Session): number => (cup ? cupSeats(games) : game.maxPlayers);

export function capacityOf(session: Session): number {
  return session.playerCount ?? mostSeats(session);
}

export const seatsCrowd = (session: Session): boolean => capacityOf(session) > HERO_IDS.length;

/** Bots have a hero each, so a party that has outgrown the heroes has no bots. */
export const capacityWithBots = (session: Session): number => Math.min(capacityOf(session), HERO_IDS.length);

/** More people than heroes, anywhere but in a world. */
export function isCrowd({ game, seats }: Session): boolean {
  return game.match !== undefined && seats.filter(isPerson).length > HERO_IDS.length;
}

export const canPlay = (game: Game, seat: Seat): boolean => !game.needsPhone || seat.playsWith !== "screen";

export function freeHeroes(session: Session): HeroId[] {
  return HERO_IDS.filter((heroId) => !session.seats.some((seat) => seat.heroId === heroId));
}

/** Who else has this hero, in a game where only one can. */
export function holderOf(session: Session, heroId: HeroId, asker: Seat): Seat | undefined {
  return session.game.match && session.seats.find((seat) => seat !== asker && seat.heroId === heroId);
}

/** A bot gives its hero up to a person, except in the middle of a game. */
export const keepsHero = (holder: Seat): boolean => isPerson(holder) || holder.playing;

export function isMatchUnderWay(session: Session): boolean {
  return session.play !== null && session.game.match !== undefined;
}

export function ownsWorld(session: Session, accountId: string | null | undefined): boolean {
  return session.world !== null && session.world.ownerId === accountId;
}
