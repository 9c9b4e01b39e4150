/** What the host, or the display that created the session, may do. */

import type { HostMessage } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import type { BotSkill } from "../protocol/lobby.ts";
import { decideOnApplicant, hideCode, markWatched, setAdmission } from "./admission.ts";
import { beginCountdown, hasReadyPerson, readyShortfall } from "./countdown.ts";
import { setClock } from "./cup/clock/controls.ts";
import { openWarmUp } from "./cup/clock/stages.ts";
import { endCup, nextRound, setRounds, skipGame } from "./cup/controls.ts";
import { isBetweenRounds } from "./cup/cup.ts";
import { giveParty, kick } from "./former-seats.ts";
import { controlGroup, isForGroup } from "./group/controls.ts";
import { handOutNames, rename, setNameFilter } from "./naming.ts";
import { optionsOffered } from "./options.ts";
import { setPaused } from "./pause.ts";
import { enterPhase } from "./phase.ts";
import { endGame, endIfDecided } from "./play.ts";
import { askToSaveRoom } from "./room/membership.ts";
import { capacityOf, isPerson, isPresentPerson, isStandIn, lobbyGame, namedSeat, seatOf } from "./roster.ts";
import { setAssists } from "./seat-controls.ts";
import { shedBots } from "./seats.ts";
import type { Seat, Session } from "./session.ts";
import { hasRoomForBot, refuseIfCountUnfit, seatBot } from "./setups.ts";

function refuseInPlay(session: Session): void {
  if (session.play) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
}

function startNow(session: Session, nowMs: number): void {
  refuseInPlay(session);
  if (isBetweenRounds(session.cup)) return nextRound(session, nowMs);
  if (session.clockPlan && session.cup?.stage === "finale") return nextRound(session, nowMs);
  if (session.clockPlan && session.cup) return openWarmUp(session, session.cup, session.clockPlan, nowMs);
  if (!hasReadyPerson(session)) throw Refusal.of("WRONG_PHASE", "nobodyReady");
  const count = readyShortfall(session);
  if (count > 0) throw Refusal.of("WRONG_PHASE", "tooFewReady", { count });
  if (!session.countdown || session.countdown.waitingForOthers) beginCountdown(session, true, nowMs);
  else session.countdown.forced = true;
}

function endNow(session: Session, nowMs: number): void {
  if (session.phase === "lobby") throw Refusal.of("WRONG_PHASE", "noGameUnderWay");
  if (endIfDecided(session, nowMs)) return;
  if (session.play) return endGame(session, false, nowMs);
  // It gets past whatever is on the screen, which between rounds does not lead to the lobby.
  if (session.cup?.stage === "card") return skipGame(session, nowMs);
  if (isBetweenRounds(session.cup)) return nextRound(session, nowMs);
  // With everyone still ready, a cancelled countdown would begin again at once.
  if (session.countdown) for (const seat of session.seats) seat.ready = false;
  enterPhase(session, "lobby", nowMs);
}

function setPlayerCount(session: Session, count: number | null, nowMs: number): void {
  if (!session.game.match) throw Refusal.of("WRONG_PHASE", "worldHasNoCount");
  refuseInPlay(session);
  refuseIfCountUnfit(lobbyGame(session), count);
  const people = session.seats.filter(isPerson).length;
  if (count !== null && count < people) {
    throw Refusal.of("SESSION_FULL", "tooManySeated", { count: people });
  }
  session.playerCount = count;
  session.chosenPlayerCount = count;
  shedBots(session, capacityOf(session), nowMs);
}

function setOption(session: Session, name: string, value: string): void {
  if (!session.cup || name !== "pace") refuseInPlay(session);
  const values = Object.entries(optionsOffered(session)).find(([known]) => known === name)?.[1];
  if (!values) throw Refusal.of("INVALID_PAYLOAD", "noSuchOption");
  if (!values.includes(value))
    throw Refusal.of("INVALID_PAYLOAD", "badOptionValue", { name, values: values.join(", ") });
  if (session.cup && name === "rounds") setRounds(session.cup, Number(value));
  session.options[name] = value;
}

function addBot(session: Session, bot: BotSkill, nowMs: number): void {
  if (!lobbyGame(session).bot) throw Refusal.of("WRONG_PHASE", "noBots");
  refuseInPlay(session);
  if (session.seats.some((seat) => seat.fillsIn)) shedBots(session, capacityOf(session) - 1, nowMs);
  if (!hasRoomForBot(session)) throw Refusal.of("SESSION_FULL", "noSeatForBot");
  seatBot(session, { bot }, nowMs);
}

function handOver(session: Session, memberId: string, seat: Seat): void {
  if (session.isAdultInCharge) throw Refusal.of("WRONG_PHASE", "adultInCharge");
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
  if (
    type === "transfer_host" ||
    type === "save_room" ||
    type === "set_in_charge" ||
    (type === "kick_player" && data.playerId === session.ownerId)
  ) {
    throw Refusal.of("NOT_HOST", "onlyStandingIn");
  }
}

export function controlSession(session: Session, memberId: string, message: HostMessage, nowMs: number): void {
  if (isStandIn(session, memberId)) refuseIfTakingOver(session, message);
  if (isForGroup(message)) return controlGroup(session, memberId, message, nowMs);
  const { type, data } = message;
  switch (type) {
    case "start_game":
      return startNow(session, nowMs);
    case "end_game":
      return endNow(session, nowMs);
    case "set_paused":
      return setPaused(session, data.paused);
    case "skip_game":
      return skipGame(session, nowMs);
    case "next_round":
      return nextRound(session, nowMs);
    case "end_cup":
      return endCup(session, nowMs);
    case "set_clock":
      return setClock(session, data.plan);
    case "allow_thumbs":
      namedSeat(session, data.playerId).mayUseThumbs = data.allowed;
      return;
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
    case "set_name_filter":
      return setNameFilter(session, data.enabled);
    case "set_names_handed_out":
      return handOutNames(session, data.enabled);
    case "rename_player":
      return rename(session, namedSeat(session, data.playerId), data.name);
    case "set_player_assists":
      return setAssists(session, namedSeat(session, data.playerId), data.assists);
    case "save_room":
      return askToSaveRoom(session, memberId, data.name);
    case "request_links":
      return shareLinks(session, memberId);
  }
}
