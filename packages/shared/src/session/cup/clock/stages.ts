/** The clock's way through a Cup: warm-up, then card, round and rest while there is time, then cool-down and finale. */
import type { Game } from "../../../games/game.ts";
import type { ClockPlan } from "../../../protocol/clock.ts";
import { fillSeats } from "../../fill-ins.ts";
import { endPause } from "../../phase.ts";
import { endGame } from "../../play.ts";
import { isPerson } from "../../roster.ts";
import type { Session } from "../../session.ts";
import { type Cup, enterStage } from "../cup.ts";
import { openFinale } from "../finale.ts";
import { openCard, openPractice, runClock, showNoResult } from "../interval.ts";
import { peopleToCast } from "./cast.ts";
import { giveStars } from "./goal.ts";
import { lineUpGames, playableGames, previewRun, SHORTEST_GAME_MS } from "./line-up.ts";
import {
  type ClockRun,
  forGamesMs,
  isTogether,
  keepTime,
  leftMs,
  newRun,
  REST_MS,
  secondsLeft,
  warmUpMs,
} from "./run.ts";

/** The finale comes this much before the time, so that a late tick cannot make it late. */
const EARLY_MS = 250;

export function openWarmUp(session: Session, cup: Cup, plan: ClockPlan, nowMs: number): void {
  previewRun(session, cup, plan, nowMs);
  cup.clock = newRun(plan, plan.followAlong || !session.seats.some(isPerson));
  openPractice(session, cup, "warm_up", nowMs);
}

function openCoolDown(session: Session, cup: Cup, run: ClockRun, nowMs: number): void {
  if (!session.result) showNoResult(session, nowMs);
  enterStage(cup, "cool_down", nowMs);
  cup.rounds = Math.max(1, cup.roundsScored);
  cup.round = Math.min(cup.round, cup.rounds);
  run.exercisesFromS = secondsLeft(run);
  endPause(session, nowMs);
}

/** A round that was called the last, and so paid double, stays the last. */
function openNextRound(session: Session, cup: Cup, run: ClockRun, nowMs: number, wanted?: Game): void {
  const lineUp = cup.roundsScored < cup.rounds ? lineUpGames(session, cup, run, nowMs, wanted) : [];
  if (!lineUp[0]) return openCoolDown(session, cup, run, nowMs);
  session.game = lineUp[0];
  cup.rounds = cup.roundsScored + lineUp.length;
  openCard(session, cup, nowMs);
}

/** Ends the warm-up, a rest or the cool-down. */
export function moveOn(session: Session, cup: Cup, run: ClockRun, nowMs: number): void {
  if (cup.stage === "cool_down") return finish(session, cup, nowMs);
  openNextRound(session, cup, run, nowMs, cup.stage === "warm_up" ? session.game : undefined);
}

function finish(session: Session, cup: Cup, nowMs: number): void {
  if (!session.result) showNoResult(session, nowMs);
  endPause(session, nowMs);
  openFinale(session, cup, nowMs);
}

/** A game's own pause counts down before it goes on. Between games there is no need. */
function holdIfPaused(session: Session, nowMs: number): void {
  const isHeld = session.displaysGoneAtMs !== null || session.pausedByHost;
  if (isHeld === (session.pausedAtMs !== null)) return;
  if (isHeld) Object.assign(session, { pausedAtMs: nowMs, changed: true });
  else endPause(session, nowMs);
}

/** Keeps the time, and stops a game that would eat into the cool-down, with its places as they stand. */
export function watchRound(session: Session, cup: Cup, run: ClockRun, nowMs: number): void {
  if (cup.stage === "finale") return;
  if (!session.play) holdIfPaused(session, nowMs);
  keepTime(session, run, nowMs);
  if (!session.play) return;
  if (isTogether(cup)) giveStars(session, run, nowMs);
  if (forGamesMs(run) <= REST_MS) endGame(session, true, nowMs);
}

/** A card's game is changed if it no longer suits who is here, and dropped if pauses have left it too little time. */
function checkCard(session: Session, cup: Cup, run: ClockRun, nowMs: number): void {
  if (forGamesMs(run) < REST_MS + SHORTEST_GAME_MS / 2) return openCoolDown(session, cup, run, nowMs);
  const games = playableGames(session, run.plan, run.isFollowAlong, nowMs);
  if (!games.some(({ id }) => id === session.game.id)) openNextRound(session, cup, run, nowMs);
}

export function runBetweenRounds(session: Session, cup: Cup, run: ClockRun, nowMs: number): void {
  if (cup.stage === "warm_up") {
    fillSeats(session, peopleToCast(session, nowMs), nowMs);
    if (run.usedMs >= warmUpMs(run.plan)) moveOn(session, cup, run, nowMs);
  }
  if (cup.stage === "rest" && runClock(session, cup, REST_MS, null, nowMs) <= 0) moveOn(session, cup, run, nowMs);
  if (cup.stage === "card" && session.pausedAtMs === null) checkCard(session, cup, run, nowMs);
  if ((cup.stage === "rest" || cup.stage === "cool_down") && leftMs(run) <= EARLY_MS) finish(session, cup, nowMs);
}
