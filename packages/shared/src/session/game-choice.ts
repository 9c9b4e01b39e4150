import type { Game } from "../games/game.ts";
import { lookOf } from "../looks.ts";
import { Refusal } from "../protocol/codes.ts";
import { isHome } from "../protocol/home.ts";
import { endCup } from "./cup/controls.ts";
import { newCup } from "./cup/cup.ts";
import { keepHeroInCrowd } from "./heroes.ts";
import { enterPhase } from "./phase.ts";
import { endGame } from "./play.ts";
import { cupSeats, isCrowd, isMatchUnderWay, isPerson, isStandIn, ownsWorld, seatOf } from "./roster.ts";
import type { Session, World } from "./session.ts";
import { putSetupAway, takeSetupOut } from "./setups.ts";
import { settle } from "./tick.ts";

/** Apart from `chooseGame`, so that the server can ask before it goes to the trouble of opening a world. */
export function refuseIfCannotChoose(session: Session, game: Pick<Game, "maxPlayers">): void {
  if (isMatchUnderWay(session)) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
  const people = session.seats.filter(isPerson).length;
  if (people > game.maxPlayers) {
    throw Refusal.of("SESSION_FULL", "tooManyForGame", { max: game.maxPlayers, count: people });
  }
}

/** Whoever has been seated longest keeps the hero. */
function sortOutRepeatedHeroes(session: Session): void {
  const { seats } = session;
  for (const seat of seats) {
    if (seats.find((other) => lookOf(other) === lookOf(seat)) === seat) continue;
    if (isCrowd(session)) keepHeroInCrowd(session, seat);
    else seat.heroId = null;
  }
}

function turnLobbyInto(session: Session, choice: Pick<Session, "game" | "world" | "cup">, nowMs: number): void {
  endGame(session, false, nowMs);
  putSetupAway(session);
  Object.assign(session, { ...choice, saveFailing: false });
  if (choice.game.match) sortOutRepeatedHeroes(session);
  takeSetupOut(session, nowMs);
  for (const seat of session.seats) seat.ready = false;
  enterPhase(session, "lobby", nowMs);
}

/** A Cup opens with the first game on offer. Choosing it again leaves one that is under way alone. */
export function chooseCup(session: Session, nowMs: number): void {
  const game = session.offer.named(undefined);
  refuseIfCannotChoose(session, { maxPlayers: cupSeats(session.offer.games) });
  if (!session.cup) turnLobbyInto(session, { game, world: null, cup: newCup(nowMs) }, nowMs);
  else if (session.cup.stage === "finale") endCup(session, nowMs);
  settle(session, nowMs);
}

/** Turns the lobby into one game. A world comes with the account that `memberId` opened it with. */
export function chooseGame(session: Session, memberId: string, game: Game, world: World | null, nowMs: number): void {
  refuseIfCannotChoose(session, game);
  if (!session.cup && game === session.game && world === session.world) return;
  turnLobbyInto(session, { game, world, cup: null }, nowMs);

  const chooser = seatOf(session, memberId);
  if (chooser && world && !isHome(world)) chooser.accountId = world.ownerId;
  const owner = world && (chooser ?? session.seats.find(({ accountId }) => ownsWorld(session, accountId)));
  session.worldIsStandIns = isStandIn(session, memberId) || session.dozingOwnerId !== null;
  if (owner && !session.worldIsStandIns) session.ownerId = owner.playerId;
  settle(session, nowMs);
}
