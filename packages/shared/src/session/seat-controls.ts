/** What a player may do with their own seat. */

import type { HeroId } from "../heroes.ts";
import type { SeatMessage } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import type { Assist } from "../protocol/lobby.ts";
import { stepDown } from "./audience/membership.ts";
import { vote } from "./cup/controls.ts";
import { claimPerson, setDevice } from "./group/controls.ts";
import { takeHero } from "./heroes.ts";
import { issueHandover } from "./identity.ts";
import { takeName } from "./naming.ts";
import { tell } from "./notices.ts";
import { canPlay, isMatchUnderWay, lobbyGame } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

function refuseInPlay(session: Session, seat: Seat): void {
  if (seat.playing || isMatchUnderWay(session)) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
}

function selectHero(session: Session, seat: Seat, heroId: HeroId): void {
  if (seat.playing) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
  takeHero(session, seat, heroId);
}

function setReady(session: Session, seat: Seat, ready: boolean): void {
  if (ready && !canPlay(lobbyGame(session), seat)) throw Refusal.of("WRONG_PHASE", "needsPhone");
  if (ready && !seat.heroId) throw Refusal.of("HERO_REQUIRED", "heroRequired");
  if (ready) seat.settingUp = false;
  seat.ready = ready;
}

export function setAssists(session: Session, seat: Seat, assists: readonly Assist[]): void {
  refuseInPlay(session, seat);
  seat.assists = [...new Set(assists)];
}

export function controlSeat(session: Session, seat: Seat, { type, data }: SeatMessage, nowMs: number): void {
  switch (type) {
    case "select_hero":
      return selectHero(session, seat, data.heroId);
    case "set_ready":
      refuseInPlay(session, seat);
      return setReady(session, seat, data.ready);
    case "set_setting_up":
      seat.settingUp = data.settingUp && !seat.ready && !seat.playing;
      return;
    case "set_assists":
      return setAssists(session, seat, data.assists);
    case "set_plays_with":
      seat.playsWith = data.playsWith;
      setDevice(seat, data.device ?? "phone");
      seat.ready &&= canPlay(lobbyGame(session), seat);
      return;
    case "vote_game":
      return vote(session, seat, data.game);
    case "claim_person":
      return claimPerson(session, seat, data.personId, nowMs);
    case "set_name":
      return takeName(session, seat, data.name);
    case "phone:hint":
      seat.hint = data.hint;
      return;
    case "audience:join":
      return stepDown(session, seat, nowMs);
    case "request_handover":
      return issueHandover(session, seat, nowMs);
    case "find_me":
      if (!session.play) tell(session, "displays", "input:find_me", { playerId: seat.playerId });
      return;
    case "still_here":
      return;
  }
}
