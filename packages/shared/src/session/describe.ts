import { HERO_IDS } from "../heroes.ts";
import type { CupStatus } from "../protocol/cup.ts";
import type { Lobby, Slot } from "../protocol/lobby.ts";
import { votesFor } from "./cup/choices.ts";
import { describeClock } from "./cup/clock/run.ts";
import type { Cup } from "./cup/cup.ts";
import { cupPointsOf } from "./cup/records.ts";
import { shortfall } from "./fill-ins.ts";
import { describePeople, describeTurn, NO_TURN } from "./group/describe.ts";
import { inChargeOf } from "./group/in-charge.ts";
import { shownWorldName } from "./naming.ts";
import { canPlay, hostOf, isConnected, isPresentPerson, lobbyGame, mostSeats, seatOf } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

const EMPTY_SLOT: Slot = {
  playerId: null,
  name: "",
  heroId: null,
  shade: 0,
  ready: false,
  connected: false,
  playing: false,
  settingUp: false,
  idle: false,
  bot: null,
  fillsIn: false,
  playsWith: "touch",
  mayUseThumbs: false,
  assists: [],
  hint: null,
  score: 0,
  cupPoints: 0,
  vote: null,
  team: null,
  ...NO_TURN,
};

function slotOf(seat: Seat, cup: Cup | null): Slot {
  const { playerId, name, heroId, ready, playing, settingUp, warned: idle, bot, assists, hint, score } = seat;
  return {
    playerId,
    name,
    heroId,
    shade: seat.shade,
    ready,
    connected: isConnected(seat),
    playing,
    settingUp,
    idle,
    bot,
    fillsIn: seat.fillsIn,
    playsWith: seat.playsWith,
    mayUseThumbs: seat.mayUseThumbs,
    assists,
    hint,
    score,
    cupPoints: cupPointsOf(cup, seat),
    vote: cup?.votes[playerId] ?? null,
    team: seat.team,
    ...describeTurn(seat),
  };
}

function statusOf(session: Session, cup: Cup): CupStatus {
  const { stage, round, rounds, roundsScored, choices, waitingFor } = cup;
  const votes = choices.map((gameId) => votesFor(session, cup, gameId));
  return { stage, round, rounds, roundsScored, choices: [...choices], votes, waitingFor };
}

/** All that members may know of a session. It holds no token, account or code. */
export function describeLobby(session: Session): Lobby {
  const { seats, playerCount, cup } = session;
  const able = seats.filter((seat) => isPresentPerson(seat) && canPlay(lobbyGame(session), seat));
  const ownerId = session.isAdultInCharge ? null : session.ownerId;
  const owner = seatOf(session, ownerId);
  return {
    gameId: session.id,
    game: session.game.id,
    cup: cup && statusOf(session, cup),
    clockPlan: session.clockPlan,
    clock: describeClock(cup),
    phase: session.phase,
    paused: session.pausedAtMs !== null,
    pausedByHost: session.pausedByHost,
    playerCount,
    maxPlayers: mostSeats(session),
    playersNeeded: session.play ? 0 : shortfall(session, able),
    ownerId,
    ownerOnline: owner !== undefined && isConnected(owner),
    hostId: hostOf(session)?.playerId ?? null,
    inCharge: inChargeOf(session),
    people: describePeople(session),
    heroes: HERO_IDS,
    slots: [
      ...seats.map((seat) => slotOf(seat, cup)),
      ...Array.from({ length: (playerCount ?? 0) - seats.length }, () => EMPTY_SLOT),
    ],
    secondsLeft: session.secondsLeft,
    startsInSeconds: session.startsInSeconds,
    waitingForOthers: session.countdown?.waitingForOthers ?? false,
    admission: session.admission,
    applicants: session.applicants.map(({ id, name, arrival }) => ({ playerId: id, name, role: arrival.role })),
    audience: session.audience.shown,
    codeHidden: session.codeHidden,
    nameFilter: session.nameFilter,
    namesHandedOut: session.namesHandedOut,
    options: { ...session.options },
    worldId: session.world?.id ?? null,
    worldName: shownWorldName(session),
    roomName: session.room?.name ?? null,
    saveFailing: session.saveFailing,
  };
}
