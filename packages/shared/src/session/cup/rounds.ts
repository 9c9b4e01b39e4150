/** Takes a Cup from each stage to the next: opening, round, vote, card, round, and so on to the finale. */

import { type CupStatus, REPLAY_MS } from "../../protocol/cup.ts";
import { presentCount } from "../audience/audience.ts";
import { COUNTDOWN_MS } from "../countdown.ts";
import { fillSeats } from "../fill-ins.ts";
import { handOutHero } from "../heroes.ts";
import { tell } from "../notices.ts";
import { enterPhase } from "../phase.ts";
import { startGame } from "../play.ts";
import { isPerson, isPresentPerson, lobbyGame } from "../roster.ts";
import type { Session } from "../session.ts";
import { elect, expectedPeople, offerChoices, openingGame, suits, takesBots } from "./choices.ts";
import { type Cup, enterStage, newCup } from "./cup.ts";
import { openFinale } from "./finale.ts";
import { recordOf, scoreRound } from "./records.ts";

/** With nobody touching a thing, these two are all the time between one game and the next. */
export const VOTE_MS = 13_000;
export const CARD_MS = 10_000;
/** However fast the votes come, there is time for the replay and the standings, and to see the last vote land. */
export const SHORTEST_VOTE_MS = REPLAY_MS + 3000;
export const LAST_VOTE_MS = 1500;

/** A new Cup, with no points, on its opening game. */
export function openCup(session: Session, nowMs: number): Cup {
  session.cup = newCup(nowMs, Number(session.options.rounds));
  session.game = lobbyGame(session);
  session.game = openingGame(session, session.cup, nowMs);
  session.changed = true;
  return session.cup;
}

/** For a game that ended with no word of its own: it threw, or never got past its card. */
export function showNoResult(session: Session, nowMs: number): void {
  enterPhase(session, "results", nowMs);
  session.result = { game: session.game.id, standings: [], completed: false };
  tell(session, "everyone", "game:over", session.result);
}

/** The session must be showing the results of its game. */
export function openVote(session: Session, cup: Cup, nowMs: number): void {
  cup.played.push(session.game.id);
  enterStage(cup, "vote", nowMs);
  session.deadlineMs = null;
  session.lastCall = null;
}

export function openCard(session: Session, cup: Cup, nowMs: number): void {
  enterStage(cup, "card", nowMs);
  cup.round = cup.roundsScored + 1;
  enterPhase(session, "countdown", nowMs);
  session.countdown = { beganAtMs: nowMs, forced: true, waitingForOthers: false };
  session.lastCall = null;
  for (const seat of session.seats.filter(isPerson)) seat.ready = false;
}

export function closeVote(session: Session, cup: Cup, nowMs: number): void {
  session.game = elect(session, cup, nowMs);
  const winners = session.seats.filter(({ playerId }) => cup.votes[playerId] === session.game.id);
  const wasContested = cup.choices.length > 1 && Object.keys(cup.votes).length > 1;
  if (wasContested) for (const seat of winners) recordOf(cup, seat).goodPicks++;
  openCard(session, cup, nowMs);
}

function closeRound(session: Session, cup: Cup, nowMs: number): void {
  const { result } = session;
  if (!result) showNoResult(session, nowMs);
  else if (result.completed) scoreRound(session, cup, result);
  else if (cup.played.length === 0) {
    // The opening game was ended or deserted. With nothing to lose, the party is back where it began.
    openCup(session, nowMs);
    return enterPhase(session, "lobby", nowMs);
  }
  if (cup.roundsScored < cup.rounds) openVote(session, cup, nowMs);
  else openFinale(session, cup, nowMs);
}

function waitingFor({ displays, seats, options }: Session, { stage }: Cup): CupStatus["waitingFor"] {
  if (displays.length === 0) return "display";
  if (!seats.some(isPresentPerson)) return "people";
  return stage === "vote" && options.pace === "host" ? "host" : null;
}

/** Gives the time left. A clock that was stopped begins again from the top. */
function runClock(session: Session, cup: Cup, lastsMs: number, cutToMs: number | null, nowMs: number): number {
  const reason = waitingFor(session, cup);
  if (reason !== cup.waitingFor) session.changed = true;
  cup.waitingFor = reason;
  session.deadlineMs = reason ? null : Math.min(session.deadlineMs ?? nowMs + lastsMs, nowMs + (cutToMs ?? lastsMs));
  return (session.deadlineMs ?? Number.POSITIVE_INFINITY) - nowMs;
}

/** Any game but the usual opener is taught by its card, which also takes in whoever was not ready. */
function runOpening(session: Session, cup: Cup, nowMs: number): void {
  const game = openingGame(session, cup, nowMs);
  if (game !== session.game) Object.assign(session, { game, changed: true });
  if (session.countdown && game !== lobbyGame(session)) openCard(session, cup, nowMs);
}

function runVote(session: Session, cup: Cup, nowMs: number): void {
  offerChoices(session, cup, nowMs);
  const allVoted = session.seats.filter(isPresentPerson).every(({ playerId }) => playerId in cup.votes);
  const isDone = allVoted && session.audience.ballots.size >= presentCount(session.audience);
  const cutToMs = isDone ? Math.max(LAST_VOTE_MS, cup.stageBeganAtMs + SHORTEST_VOTE_MS - nowMs) : null;
  if (runClock(session, cup, VOTE_MS, cutToMs, nowMs) <= 0) closeVote(session, cup, nowMs);
}

function runCard(session: Session, cup: Cup, nowMs: number): void {
  const people = expectedPeople(session, nowMs);
  if (people.length > 0 && !suits(session, session.game, people)) {
    const game = elect(session, cup, nowMs);
    cup.choices = [];
    if (game !== session.game) {
      session.game = game;
      openCard(session, cup, nowMs);
    }
  }
  fillSeats(session, people, nowMs);
  const allReady = session.seats.filter(isPresentPerson).every(({ ready }) => ready);
  const leftMs = runClock(session, cup, CARD_MS, allReady ? COUNTDOWN_MS : null, nowMs);
  if (leftMs > COUNTDOWN_MS) return;
  for (const seat of people.filter(({ heroId }) => heroId === null)) handOutHero(session, seat);
  if (leftMs > 0) return;
  const bots = takesBots(session.game) ? session.seats.filter((seat) => !isPerson(seat)) : [];
  startGame(session, [...people, ...bots].slice(0, session.game.maxPlayers), nowMs);
}

/** Follows whatever the phase has just done, and keeps the clock between rounds. */
export function runCup(session: Session, nowMs: number): void {
  const { cup, phase, play } = session;
  if (!cup) return;
  if (cup.stage === "finale" && phase !== "results") openCup(session, nowMs);
  if (cup.stage === "opening") runOpening(session, cup, nowMs);
  if (cup.stage === "round" && !play) closeRound(session, cup, nowMs);
  if (cup.stage === "vote") runVote(session, cup, nowMs);
  if (cup.stage === "card") runCard(session, cup, nowMs);
  // A game can throw as it starts.
  if (session.cup?.stage === "round" && !session.play) runCup(session, nowMs);
}
