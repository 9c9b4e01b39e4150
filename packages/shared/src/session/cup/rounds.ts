/** Takes a Cup from each stage to the next: opening, round, vote, card, round, and so on to the finale. */

import { REPLAY_MS } from "../../protocol/cup.ts";
import { presentCount } from "../audience/audience.ts";
import { COUNTDOWN_MS } from "../countdown.ts";
import { fillSeats } from "../fill-ins.ts";
import { timeToPassMs } from "../group/hand-over.ts";
import { handOutHero } from "../heroes.ts";
import { enterPhase } from "../phase.ts";
import { startGame } from "../play.ts";
import { isPerson, isPresentPerson, lobbyGame } from "../roster.ts";
import type { Session } from "../session.ts";
import { elect, expectedPeople, offerChoices, openingGame, suits, takesBots } from "./choices.ts";
import { castRound, peopleToCast } from "./clock/cast.ts";
import { raiseGoal } from "./clock/goal.ts";
import { previewRun } from "./clock/line-up.ts";
import { openWarmUp, runBetweenRounds, watchRound } from "./clock/stages.ts";
import { type Cup, enterStage, newCup } from "./cup.ts";
import { openFinale } from "./finale.ts";
import { CARD_MS, openCard, runClock, showNoResult } from "./interval.ts";
import { recordOf, scoreRound } from "./records.ts";

/** With nobody touching a thing, this and the card are all the time between one game and the next. */
export const VOTE_MS = 13_000;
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

/** The session must be showing the results of its game. By the clock, a rest takes the vote's place. */
export function openVote(session: Session, cup: Cup, nowMs: number): void {
  cup.played.push(session.game.id);
  enterStage(cup, cup.clock ? "rest" : "vote", nowMs);
  session.deadlineMs = null;
  session.lastCall = null;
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
  else if (cup.played.length === 0 && !cup.clock) {
    // The opening game was ended or deserted. With nothing to lose, the party is back where it began.
    openCup(session, nowMs);
    return enterPhase(session, "lobby", nowMs);
  }
  if (cup.clock || cup.roundsScored < cup.rounds) openVote(session, cup, nowMs);
  else openFinale(session, cup, nowMs);
}

/** Any game but the usual opener is taught by its card, which also takes in whoever was not ready. */
function runOpening(session: Session, cup: Cup, nowMs: number): void {
  if (session.clockPlan) {
    previewRun(session, cup, session.clockPlan, nowMs);
    if (session.countdown && nowMs >= (session.deadlineMs ?? nowMs)) openWarmUp(session, cup, session.clockPlan, nowMs);
    return;
  }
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
  const people = (cup.clock ? peopleToCast : expectedPeople)(session, nowMs);
  if (!cup.clock && people.length > 0 && !suits(session, session.game, people)) {
    const game = elect(session, cup, nowMs);
    cup.choices = [];
    if (game !== session.game) {
      session.game = game;
      openCard(session, cup, nowMs);
    }
  }
  fillSeats(session, people, nowMs);
  const present = session.seats.filter(isPresentPerson);
  // A class that is following along has no Ready to press.
  const allReady = present.length > 0 && present.every(({ ready }) => ready) && !cup.clock?.isFollowAlong;
  const leftMs = runClock(session, cup, CARD_MS + timeToPassMs(session, nowMs), allReady ? COUNTDOWN_MS : null, nowMs);
  if (leftMs > COUNTDOWN_MS) return;
  for (const seat of people.filter(({ heroId }) => heroId === null)) handOutHero(session, seat);
  if (leftMs > 0) return;
  const bots = takesBots(session.game) ? session.seats.filter((seat) => !isPerson(seat)) : [];
  const players = [...people, ...bots].slice(0, session.game.maxPlayers);
  if (cup.clock) {
    castRound(session, cup.clock, players, nowMs);
    raiseGoal(cup.clock, players);
  }
  startGame(session, players, nowMs);
}

/** Follows whatever the phase has just done, and keeps the clock between rounds. */
export function runCup(session: Session, nowMs: number): void {
  const { cup, phase } = session;
  if (!cup) return;
  if (cup.stage === "finale" && phase !== "results") openCup(session, nowMs);
  if (cup.stage === "opening") runOpening(session, cup, nowMs);
  if (cup.clock) watchRound(session, cup, cup.clock, nowMs);
  if (cup.stage === "round" && !session.play) closeRound(session, cup, nowMs);
  if (cup.clock) runBetweenRounds(session, cup, cup.clock, nowMs);
  if (cup.stage === "vote") runVote(session, cup, nowMs);
  if (cup.stage === "card") runCard(session, cup, nowMs);
  // A game can throw as it starts.
  if (session.cup?.stage === "round" && !session.play) runCup(session, nowMs);
}
