import type { Game } from "../games/game.ts";
import { Refusal } from "../protocol/codes.ts";
import { enterPhase } from "./phase.ts";
import { endGame } from "./play.ts";
import { isMatchUnderWay, isPerson, isStandIn, ownsWorld, seatOf } from "./roster.ts";
import type { Session, World } from "./session.ts";
import { putSetupAway, takeSetupOut } from "./setups.ts";
import { settle } from "./tick.ts";

/** Apart from `chooseGame`, so that the server can ask before it goes to the trouble of opening a world. */
export function refuseIfCannotChoose(session: Session, game: Game): void {
  if (isMatchUnderWay(session)) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
  const people = session.seats.filter(isPerson).length;
  if (people > game.maxPlayers) {
    throw Refusal.of("SESSION_FULL", "tooManyForGame", { max: game.maxPlayers, count: people });
  }
}

/** Whoever has been seated longest keeps the hero. */
function clearRepeatedHeroes({ seats }: Session): void {
  for (const seat of seats) if (seats.find(({ heroId }) => heroId === seat.heroId) !== seat) seat.heroId = null;
}

/** Turns the lobby into another game. A world comes with the account that `memberId` opened it with. */
export function chooseGame(session: Session, memberId: string, game: Game, world: World | null, nowMs: number): void {
  refuseIfCannotChoose(session, game);
  if (game === session.game && world === session.world) return;
  endGame(session, false, nowMs);
  putSetupAway(session);
  Object.assign(session, { game, world, saveFailing: false });
  if (game.match) clearRepeatedHeroes(session);
  takeSetupOut(session, nowMs);
  for (const seat of session.seats) seat.ready = false;
  enterPhase(session, "lobby", nowMs);

  const chooser = seatOf(session, memberId);
  if (chooser && world) chooser.accountId = world.ownerId;
  const owner = world && (chooser ?? session.seats.find(({ accountId }) => ownsWorld(session, accountId)));
  session.worldIsStandIns = isStandIn(session, memberId) || session.dozingOwnerId !== null;
  if (owner && !session.worldIsStandIns) session.ownerId = owner.playerId;
  settle(session, nowMs);
}
