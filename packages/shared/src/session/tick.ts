import { expireInput, forgetPresses, laneFellSilent } from "../input/fold.ts";
import type { GameFrame } from "../protocol/server-messages.ts";
import { endDesertedGame, endUnusedSession, expireSeats } from "./absence.ts";
import { seatTheQueue } from "./audience/queue.ts";
import { countAudience, dropStaleVotes } from "./audience/tally.ts";
import { makeUpNumbers, startWhenReady } from "./countdown.ts";
import { isBetweenRounds } from "./cup/cup.ts";
import { runCup } from "./cup/rounds.ts";
import { followOffer } from "./follow-offer.ts";
import { runTurns } from "./group/turns.ts";
import { dropShades } from "./heroes.ts";
import { tendOwnScreens } from "./own-screens.ts";
import { runPause } from "./pause.ts";
import { enterPhase } from "./phase.ts";
import { stepGame } from "./play.ts";
import { capacityWithBots } from "./roster.ts";
import { shedBots } from "./seats.ts";
import type { Session } from "./session.ts";

const secondsUntil = (atMs: number | null, nowMs: number): number | null =>
  atMs === null ? null : Math.ceil((atMs - nowMs) / 1000);

/** From the results to the lobby, and from Ready to a game. Between a Cup's rounds, its own clock does this. */
function runLobby(session: Session, nowMs: number): void {
  if (session.phase === "results" && nowMs >= (session.deadlineMs ?? nowMs)) enterPhase(session, "lobby", nowMs);
  startWhenReady(session, nowMs);
  // Leaving a finale begins the next Cup.
  runCup(session, nowMs);
  makeUpNumbers(session, nowMs);
}

/** Draws the consequences of whatever just happened, and of the time. */
export function settle(session: Session, nowMs: number): void {
  if (session.ended) return;
  tendOwnScreens(session, nowMs);
  endDesertedGame(session, nowMs);
  followOffer(session, nowMs);
  seatTheQueue(session, nowMs);
  if (!session.play) shedBots(session, capacityWithBots(session), nowMs);
  dropShades(session);
  runCup(session, nowMs);
  if (!isBetweenRounds(session.cup)) runLobby(session, nowMs);
  runTurns(session, nowMs);
  runPause(session, nowMs);
  endUnusedSession(session, nowMs);
  dropStaleVotes(session);
  countAudience(session, nowMs);
  const secondsLeft = secondsUntil(session.deadlineMs, nowMs);
  const startsInSeconds = secondsUntil(session.lastCall?.startAtMs ?? null, nowMs);
  if (secondsLeft !== session.secondsLeft || startsInSeconds !== session.startsInSeconds) session.changed = true;
  session.secondsLeft = secondsLeft;
  session.startsInSeconds = startsInSeconds;
}

/** One beat of the session, in any phase. Returns the game's frame when one is due. */
export function tickSession(session: Session, nowMs: number): GameFrame | undefined {
  for (const { input, playerId } of session.seats) {
    const { running, plank } = input.state;
    expireInput(input, nowMs, session.rules);
    if (running !== input.state.running || plank !== input.state.plank)
      session.outbox.push({ kind: "edge", playerId, state: input.state });
    if (laneFellSilent(input, nowMs, session.rules)) {
      session.outbox.push({ kind: "log", level: "warn", text: "Lane heartbeats stopped; the lane holds", playerId });
    }
  }
  const frame = session.pausedAtMs === null ? stepGame(session, nowMs) : undefined;
  for (const seat of session.seats) {
    forgetPresses(seat.input);
    if (seat.commands.length > 0) seat.commands = [];
  }
  expireSeats(session, nowMs);
  settle(session, nowMs);
  return frame;
}
