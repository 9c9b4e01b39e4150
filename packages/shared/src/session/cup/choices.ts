/** Which games suit the people here, and which of them is played next. */

import type { Effort, Game } from "../../games/game.ts";
import { HERO_IDS } from "../../heroes.ts";
import { weighVotes } from "../../protocol/audience.ts";
import { pick } from "../../random.ts";
import { roomForBots } from "../fill-ins.ts";
import { canPlay, isCrowd, isPerson, isPresentPerson, lobbyGame } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import type { Cup } from "./cup.ts";

export const CHOICES = 3;
/** A phone that is reloading changes nobody's choices, and keeps its place in the round. */
export const BACK_SOON_MS = 10_000;

/** Lower is offered first. Restful games are few, so they are kept for when they are needed. */
const AFTER_TIRING: Record<Effort, number> = { restful: 0, lively: 1, tiring: 2 };
const OTHERWISE: Record<Effort, number> = { lively: 0, tiring: 0, restful: 1 };

/** The people who would be in a round that began now. */
export function expectedPeople({ seats }: Session, nowMs: number): Seat[] {
  return seats.filter((seat) => isPerson(seat) && nowMs - (seat.awaySinceMs ?? nowMs) < BACK_SOON_MS);
}

/** Bots sit out a game of secrets, which is about reading people. */
export const takesBots = (game: Game): boolean => game.bot !== undefined && !game.needsPhone;

/** A game for eight or fewer counts on one hero each, which a crowd has not, even while some of it is away. */
const fitsHeroes = (session: Session, game: Game): boolean => !isCrowd(session) || game.maxPlayers > HERO_IDS.length;

export function suits(session: Session, game: Game, people: Seat[]): boolean {
  const seatsForBots = takesBots(game) ? roomForBots(session) : 0;
  return (
    people.length <= game.maxPlayers &&
    fitsHeroes(session, game) &&
    people.length + seatsForBots >= (game.minPlayers ?? 1) &&
    people.every((seat) => canPlay(game, seat))
  );
}

/** A game comes round again only when no other suits, and then not twice running if that can be helped. */
function candidates(session: Session, { played }: Cup, nowMs: number): Game[] {
  const opener = lobbyGame(session);
  const people = expectedPeople(session, nowMs);
  const suitable = session.games.filter(
    (game) => (game.effort || game.id === opener.id) && game.match && suits(session, game, people),
  );
  const fresh = suitable.filter(({ id }) => !played.includes(id));
  const rested = suitable.filter(({ id }) => id !== played.at(-1));
  return [fresh, rested, suitable].find((games) => games.length > 0) ?? [opener];
}

/** One of those whose effort best follows the last game's. */
function pickByEffort(session: Session, { played }: Cup, games: Game[]): Game {
  const last = session.games.find(({ id }) => id === played.at(-1));
  const order = last?.effort === "tiring" ? AFTER_TIRING : OTHERWISE;
  const rankOf = ({ effort = "lively" }: Game): number => order[effort];
  const bestRank = Math.min(...games.map(rankOf));
  return pick(
    session.random,
    games.filter((game) => rankOf(game) === bestRank),
  );
}

/** The usual opener, or for a party too big for that a lively game that takes them all. */
export function openingGame(session: Session, cup: Cup, nowMs: number): Game {
  const opener = lobbyGame(session);
  if (session.seats.filter(isPerson).length <= opener.maxPlayers) return opener;
  const games = candidates(session, cup, nowMs).filter((game) => game !== opener);
  if (games.includes(session.game)) return session.game;
  const lively = games.filter(({ effort }) => effort === "lively");
  return games.length > 0 ? pick(session.random, lively.length > 0 ? lively : games) : opener;
}

/** Keeps the choices that still suit, with their votes, and makes them up to three. */
export function offerChoices(session: Session, cup: Cup, nowMs: number): void {
  const games = candidates(session, cup, nowMs);
  const choices = cup.choices.filter((choice) => games.some(({ id }) => id === choice));
  if (choices.length === cup.choices.length && choices.length === Math.min(CHOICES, games.length)) return;
  while (choices.length < Math.min(CHOICES, games.length)) {
    const others = games.filter(({ id }) => !choices.includes(id));
    choices.push(pickByEffort(session, cup, others).id);
  }
  cup.choices = choices;
  cup.votes = Object.fromEntries(Object.entries(cup.votes).filter(([, game]) => choices.includes(game)));
  session.changed = true;
}

export function votesFor({ seats }: Session, { votes }: Cup, gameId: string): number {
  return seats.filter(({ playerId }) => votes[playerId] === gameId).length;
}

function foremost(ids: string[], scoreOf: (id: string, index: number) => number): string[] {
  const scores = ids.map(scoreOf);
  return ids.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The choice with the most weight. The players' own votes settle a tie, then effort, and then chance. */
export function elect(session: Session, cup: Cup, nowMs: number): Game {
  offerChoices(session, cup, nowMs);
  const fromPlayers = (id: string): number => votesFor(session, cup, id);
  const fromAudience = cup.choices.map((id) => session.audience.votes.get(id) ?? 0);
  const weights = weighVotes(cup.choices.map(fromPlayers), fromAudience, session.seats.filter(isPresentPerson).length);
  const heaviest = foremost(cup.choices, (_, index) => weights[index] ?? 0);
  const ids = foremost(heaviest, fromPlayers);
  const leaders = candidates(session, cup, nowMs).filter(({ id }) => ids.includes(id));
  return pickByEffort(session, cup, leaders);
}
