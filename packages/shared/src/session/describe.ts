import { HERO_IDS } from "../heroes.ts";
import type { Lobby, Slot } from "../protocol/lobby.ts";
import { hostOf, isConnected, seatOf } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

const EMPTY_SLOT: Slot = {
  playerId: null,
  name: "",
  heroId: null,
  ready: false,
  connected: false,
  playing: false,
  settingUp: false,
  idle: false,
  bot: null,
  fillsIn: false,
  playsWith: "touch",
  assists: [],
  hint: null,
  score: 0,
  cupPoints: 0,
  vote: null,
};

function slotOf(seat: Seat): Slot {
  const { playerId, name, heroId, ready, playing, settingUp, warned: idle, bot, assists, hint, score } = seat;
  return {
    ...EMPTY_SLOT,
    playerId,
    name,
    heroId,
    ready,
    connected: isConnected(seat),
    playing,
    settingUp,
    idle,
    bot,
    assists,
    hint,
    score,
  };
}

/** All that members may know of a session. It holds no token, account or code. */
export function describeLobby(session: Session): Lobby {
  const { seats, playerCount } = session;
  const owner = seatOf(session, session.ownerId);
  return {
    gameId: session.id,
    game: session.game.id,
    phase: session.phase,
    paused: session.pausedAtMs !== null,
    cup: null,
    pausedByHost: false,
    playersNeeded: 0,
    playerCount,
    maxPlayers: session.game.maxPlayers,
    ownerId: session.ownerId,
    ownerOnline: owner !== undefined && isConnected(owner),
    hostId: hostOf(session)?.playerId ?? null,
    heroes: HERO_IDS,
    slots: [...seats.map(slotOf), ...Array.from({ length: (playerCount ?? 0) - seats.length }, () => EMPTY_SLOT)],
    secondsLeft: session.secondsLeft,
    startsInSeconds: session.startsInSeconds,
    waitingForOthers: session.countdown?.waitingForOthers ?? false,
    admission: session.admission,
    applicants: session.applicants.map(({ id, name, arrival }) => ({ playerId: id, name, role: arrival.role })),
    codeHidden: session.codeHidden,
    options: { ...session.options },
    worldId: session.world?.id ?? null,
    worldName: session.world?.name ?? null,
    saveFailing: session.saveFailing,
  };
}
