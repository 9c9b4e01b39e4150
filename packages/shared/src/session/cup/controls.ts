/** What people can do to a Cup: vote, and for the host, move it on or end it. */
import { Refusal } from "../../protocol/codes.ts";
import { COUNTDOWN_MS } from "../countdown.ts";
import { endPause, enterPhase } from "../phase.ts";
import { endGame, endIfDecided } from "../play.ts";
import { isPerson, isPresentPerson } from "../roster.ts";
import type { Seat, Session } from "../session.ts";
import { moveOn, openWarmUp } from "./clock/stages.ts";
import { type Cup, isBetweenRounds } from "./cup.ts";
import { openFinale } from "./finale.ts";
import { openCard, showNoResult } from "./interval.ts";
import { closeVote, openCup, openVote, runCup } from "./rounds.ts";

function requireCup({ cup }: Session): Cup {
  if (!cup) throw Refusal.of("WRONG_PHASE", "noCup");
  return cup;
}

/** The Cup, if this game can be voted for now. */
export function openBallot({ cup }: Session, gameId: string): Cup {
  if (cup?.stage !== "vote") throw Refusal.of("WRONG_PHASE", "noVote");
  if (!cup.choices.includes(gameId)) throw Refusal.of("INVALID_PAYLOAD", "notAChoice");
  return cup;
}

export function vote(session: Session, { playerId }: Seat, gameId: string): void {
  openBallot(session, gameId).votes[playerId] = gameId;
}

function dropGame(session: Session, nowMs: number): void {
  endGame(session, false, nowMs);
  if (!session.result) showNoResult(session, nowMs);
}

export function skipGame(session: Session, nowMs: number): void {
  const cup = requireCup(session);
  const isBeforeGames = cup.stage === "warm_up" || (cup.stage === "opening" && session.clockPlan !== null);
  if (isBeforeGames || (!session.play && !session.countdown)) throw Refusal.of("WRONG_PHASE", "nothingToSkip");
  if (endIfDecided(session, nowMs)) return;
  dropGame(session, nowMs);
  openVote(session, cup, nowMs);
}

export function nextRound(session: Session, nowMs: number): void {
  const cup = requireCup(session);
  if (!isBetweenRounds(cup) && cup.stage !== "finale") throw Refusal.of("WRONG_PHASE", "notBetweenRounds");
  if (cup.stage === "finale" && session.clockPlan)
    return openWarmUp(session, openCup(session, nowMs), session.clockPlan, nowMs);
  if (cup.clock && cup.stage !== "card" && cup.stage !== "finale") return moveOn(session, cup, cup.clock, nowMs);
  const needsPeople = !cup.clock || cup.stage === "finale";
  if (needsPeople && !session.seats.some(isPresentPerson)) throw Refusal.of("WRONG_PHASE", "nobodyHere");
  if (cup.stage === "vote") closeVote(session, cup, nowMs);
  else if (cup.stage === "finale") openCard(session, openCup(session, nowMs), nowMs);
  else session.deadlineMs = Math.min(session.deadlineMs ?? Number.POSITIVE_INFINITY, nowMs + COUNTDOWN_MS);
}

export function endCup(session: Session, nowMs: number): void {
  const cup = requireCup(session);
  if (endIfDecided(session, nowMs)) {
    runCup(session, nowMs);
    if (cup.stage === "finale") return;
  }
  if (cup.roundsScored > 0 && cup.stage !== "finale") {
    dropGame(session, nowMs);
    endPause(session, nowMs);
    return openFinale(session, cup, nowMs);
  }
  endGame(session, false, nowMs);
  openCup(session, nowMs);
  for (const seat of session.seats.filter(isPerson)) seat.ready = false;
  enterPhase(session, "lobby", nowMs);
}

/** In the finale, or by the clock, it is for a later Cup. */
export function setRounds(cup: Cup, rounds: number): void {
  if (cup.stage === "finale" || cup.clock) return;
  if (rounds <= cup.roundsScored) throw Refusal.of("WRONG_PHASE", "roundsPlayed", { count: cup.roundsScored });
  cup.rounds = rounds;
}
