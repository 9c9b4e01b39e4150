/** A match never starts short: bots make up its numbers, and go again when people come. */
import type { BotSkill } from "../protocol/lobby.ts";
import { capacityWithBots, isPerson, lobbyGame } from "./roster.ts";
import { LEFT, removeSeat } from "./seats.ts";
import type { Seat, Session } from "./session.ts";
import { hasRoomForBot, seatBot } from "./setups.ts";

/** Company for a person on their own, who should have a good chance of winning. */
const SKILLS: readonly BotSkill[] = ["easy", "normal"];

export const roomForBots = (session: Session): number =>
  Math.max(0, capacityWithBots(session) - session.seats.filter(isPerson).length);

/** How many more people the lobby's game needs than these, once bots have taken every seat that they can. */
export function shortfall(session: Session, people: readonly Seat[]): number {
  const { minPlayers = 1, bot } = lobbyGame(session);
  const seatsForBots = bot ? roomForBots(session) : 0;
  return Math.max(0, minPlayers - people.length - seatsForBots);
}

function fillInsWanted({ game, seats, cup, phase }: Session, people: readonly Seat[]): number {
  if (phase !== "countdown") return 0;
  const others = seats.filter((seat) => !seat.fillsIn);
  const players = people.length + others.filter((seat) => !isPerson(seat)).length;
  // Two people came to play each other, and a bot would only take their wins and their share of the screen.
  const company = cup && others.filter(isPerson).length < 2 ? cup.field - others.length : 0;
  const toFollow = cup?.clock?.isFollowAlong ? 1 : 0;
  return Math.max(toFollow, game.bot ? (game.minPlayers ?? 1) - players : 0, company);
}

/** `people` are those who will play. Bots sit down only for a countdown, so a lobby shows who is really there. */
export function fillSeats(session: Session, people: readonly Seat[], nowMs: number): void {
  const wanted = fillInsWanted(session, people);
  const fillIns = session.seats.filter((seat) => seat.fillsIn);
  for (const seat of fillIns.slice(wanted)) removeSeat(session, seat, LEFT, nowMs);
  for (let count = fillIns.length; count < wanted && hasRoomForBot(session); count++) {
    seatBot(session, { bot: SKILLS[count % SKILLS.length] ?? "easy" }, nowMs).fillsIn = true;
  }
}
