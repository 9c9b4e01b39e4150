/** What the host, or the display that created the session, may do. */
import type { HostMessage } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import type { BotSkill } from "../protocol/lobby.ts";
import { decideOnApplicant, hideCode, markWatched, setAdmission } from "./admission.ts";
import { beginCountdown, hasReadyPerson } from "./countdown.ts";
import { giveParty, kick } from "./former-seats.ts";
import { enterPhase } from "./phase.ts";
import { endGame } from "./play.ts";
import { capacityOf, isPerson, isPresentPerson, isStandIn, seatOf } from "./roster.ts";
import { shedBots } from "./seats.ts";
import type { Seat, Session } from "./session.ts";
import { hasRoomForBot, refuseIfOverMax, seatBot } from "./setups.ts";

function refuseInPlay(session: Session): void {
  if (session.play) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
}

function namedSeat(session: Session, playerId: string): Seat {
  const seat = seatOf(session, playerId);
  if (!seat) throw Refusal.of("NOT_IN_SESSION", "noSuchPlayer");
  return seat;
}

function startNow(session: Session, nowMs: number): void {
  refuseInPlay(session);
  if (!hasReadyPerson(session)) throw Refusal.of("WRONG_PHASE", "nobodyReady");
  if (!session.countdown || session.countdown.waitingForOthers) beginCountdown(session, true, nowMs);
  else session.countdown.forced = true;
}

function endNow(session: Session, nowMs: number): void {
  if (session.phase === "lobby") throw Refusal.of("WRONG_PHASE", "noGameUnderWay");
  if (session.play) return endGame(session, false, nowMs);
  // With everyone still ready, a cancelled countdown would begin again at once.
  if (session.countdown) for (const seat of session.seats) seat.ready = false;
  enterPhase(session, "lobby", nowMs);
}

function setPlayerCount(session: Session, count: number | null, nowMs: number): void {
  if (!session.game.match) throw Refusal.of("WRONG_PHASE", "worldHasNoCount");
  refuseInPlay(session);
  refuseIfOverMax(session.game, count);
  const people = session.seats.filter(isPerson).length;
  if (count !== null && count < people) {
    throw Refusal.of("SESSION_FULL", "tooManySeated", { count: people });
  }
  session.playerCount = count;
  session.chosenPlayerCount = count;
  shedBots(session, capacityOf(session), nowMs);
}

function setOption(session: Session, name: string, value: string): void {
  refuseInPlay(session);
  const values = Object.entries(session.game.options ?? {}).find(([known]) => known === name)?.[1];
  if (!values) throw Refusal.of("INVALID_PAYLOAD", "noSuchOption");
  if (!values.includes(value))
    throw Refusal.of("INVALID_PAYLOAD", "badOptionValue", { name, values: values.join(", ") });
  session.options[name] = value;
}

function addBot(session: Session, bot: BotSkill, nowMs: number): void {
  if (!session.game.bot) throw Refusal.of("WRONG_PHASE", "noBots");
  refuseInPlay(session);
  if (!hasRoomForBot(session)) throw Refusal.of("SESSION_FULL", "noSeatForBot");
  seatBot(session, { bot }, nowMs);
}

function handOver(session: Session, memberId: string, seat: Seat): void {
  if (!isPresentPerson(seat)) throw Refusal.of("NOT_IN_SESSION", "hostMustBePresent");
  // A player who has the party only while its owner dozes cannot give it away for good.
  if (seatOf(session, memberId)) session.ownerId = seat.playerId;
  else giveParty(session, seat);
}

function shareLinks(session: Session, id: string): void {
  markWatched(session);
  session.outbox.push({ kind: "links", id });
}

function refuseIfTakingOver(session: Session, { type, data }: HostMessage): void {
  if (type === "transfer_host" || (type === "kick_player" && data.playerId === session.ownerId)) {
    throw Refusal.of("NOT_HOST", "onlyStandingIn");
  }
}

export function controlSession(session: Session, memberId: string, message: HostMessage, nowMs: number): void {
  if (isStandIn(session, memberId)) refuseIfTakingOver(session, message);
  const { type, data } = message;
  switch (type) {
    case "start_game":
      return startNow(session, nowMs);
    case "end_game":
      return endNow(session, nowMs);
    case "set_player_count":
      return setPlayerCount(session, data.playerCount, nowMs);
    case "set_option":
      return setOption(session, data.name, data.value);
    case "add_bot":
      return addBot(session, data.skill, nowMs);
    case "kick_player":
      return kick(session, namedSeat(session, data.playerId), nowMs);
    case "transfer_host":
      return handOver(session, memberId, namedSeat(session, data.playerId));
    case "set_admission":
      return setAdmission(session, data.admission, nowMs);
    case "admit_player":
      return decideOnApplicant(session, data.playerId, data.admit, nowMs);
    case "set_code_hidden":
      return hideCode(session, data.hidden);
    case "request_links":
      return shareLinks(session, memberId);
  }
}
