/** Together: one goal, to which a move adds the same whoever makes it and however well. */
import type { Ranking } from "../../../games/game.ts";
import { idleForMs } from "../../idle.ts";
import { isPerson } from "../../roster.ts";
import type { Seat, Session } from "../../session.ts";
import { type ClockRun, leftMs } from "./run.ts";

/** A player adds a star for each spell of this long in which they moved, so hammering a button adds no more. */
const STAR_MS = 3000;
/** What the goal asks of each, for each minute of the run. Some of a class will stand still, and a hero never does. */
const STARS_A_MINUTE = { person: 6, hero: 10 };

/** The hero that a class copies stands for the class. No other bot adds anything. */
const adds = (run: ClockRun, seat: Seat): boolean => isPerson(seat) || seat.playerId === run.leaderId;

/** As a round starts. The goal grows with each person more than it was set for, by their share of the time left. */
export function raiseGoal(run: ClockRun, players: readonly Seat[]): void {
  const newcomers = Math.max(0, players.filter((seat) => adds(run, seat)).length - run.goalIsFor);
  const minutes = run.goalIsFor === 0 ? run.plan.minutes : leftMs(run) / 60_000;
  const rate = STARS_A_MINUTE[players.some(isPerson) ? "person" : "hero"];
  run.goal += newcomers * Math.floor(minutes * rate);
  run.goalIsFor += newcomers;
  run.starsGivenAtMs = run.usedMs;
}

export function giveStars(session: Session, run: ClockRun, nowMs: number): void {
  if (run.usedMs - run.starsGivenAtMs < STAR_MS) return;
  run.starsGivenAtMs = run.usedMs;
  const movers = session.seats.filter((seat) => seat.playing && idleForMs(session, seat, nowMs) < STAR_MS);
  run.stars += movers.filter((seat) => adds(run, seat)).length;
  session.changed = true;
}

/** Everyone level and in the order of their seats, so that no screen, however old, has an order to show. */
export function unranked<Rank extends Ranking>({ seats }: Session, ranking: readonly Rank[]): Rank[] {
  return seats.flatMap(({ playerId }) =>
    ranking.filter((rank) => rank.playerId === playerId).map((rank) => ({ ...rank, place: 1 })),
  );
}
