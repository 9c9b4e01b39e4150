/** Whose input counts in a round by the clock, and what moves the heroes of the rest. */
import { usesThumbs } from "../../../protocol/clock.ts";
import type { BotSkill } from "../../../protocol/lobby.ts";
import type { Seat, Session } from "../../session.ts";

export const isOnThumbs = (seat: Seat): boolean => usesThumbs(seat) && !seat.mayUseThumbs;

/** How well the game's bot plays this seat, if it does. Heroes to copy play well, and other carried ones are no threat. */
export function drivingSkill({ cup }: Session, { bot, playerId }: Seat): BotSkill | null {
  const run = cup?.clock;
  if (!run || !(bot || run.carried.includes(playerId))) return bot;
  return run.leaderId === null ? (bot ?? "easy") : "hard";
}

/** A change of controls counts from the next round, except that a change to thumbs stops counting at once. */
export function isInputIgnored({ cup }: Session, seat: Seat): boolean {
  const run = cup?.clock;
  if (!run || !seat.playing) return false;
  return run.carried.includes(seat.playerId) || (run.plan.bodiesOnly && isOnThumbs(seat));
}
