/** What a player may do with their own seat. */
import { HEROES, type HeroId } from "../heroes.ts";
import type { SeatMessage } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import { cancelCountdown } from "./countdown.ts";
import { issueHandover } from "./identity.ts";
import { freeHeroes, isMatchUnderWay, isPerson } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

function refuseInPlay(session: Session, seat: Seat): void {
  if (seat.playing || isMatchUnderWay(session)) throw new Refusal("WRONG_PHASE", "Wait until this game ends.");
}

function selectHero(session: Session, seat: Seat, heroId: HeroId): void {
  const holder = session.game.match && session.seats.find((other) => other !== seat && other.heroId === heroId);
  if (holder && isPerson(holder)) throw new Refusal("HERO_TAKEN", `${HEROES[heroId].name} is taken.`);
  seat.heroId = heroId;
  if (holder) holder.heroId = freeHeroes(session)[0] ?? null;
}

function setReady(session: Session, seat: Seat, ready: boolean, nowMs: number): void {
  if (ready && !seat.heroId) throw new Refusal("HERO_REQUIRED", "Pick a hero first.");
  if (seat.ready && !ready) cancelCountdown(session, nowMs);
  seat.ready = ready;
}

export function controlSeat(session: Session, seat: Seat, { type, data }: SeatMessage, nowMs: number): void {
  switch (type) {
    case "select_hero":
      refuseInPlay(session, seat);
      return selectHero(session, seat, data.heroId);
    case "set_ready":
      refuseInPlay(session, seat);
      return setReady(session, seat, data.ready, nowMs);
    case "set_assists":
      refuseInPlay(session, seat);
      seat.assists = [...new Set(data.assists)];
      return;
    case "set_name":
      seat.name = data.name;
      return;
    case "phone:hint":
      seat.hint = data.hint;
      return;
    case "request_handover":
      return issueHandover(session, seat, nowMs);
    case "still_here":
      return;
  }
}
