import { HERO_IDS } from "@romp/shared/heroes";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { NO_TURN } from "@romp/shared/session/group/describe";

/** A connected person whose id is their name. */
export function seat(name: string, rest: Partial<Slot> = {}): Slot {
  const flags = { ready: false, connected: true, playing: false, settingUp: false, idle: false };
  const inCup = { fillsIn: false, playsWith: "touch", cupPoints: 0, vote: null } as const;
  return {
    playerId: name,
    name,
    heroId: null,
    shade: 0,
    bot: null,
    assists: [],
    hint: null,
    score: 0,
    team: null,
    ...NO_TURN,
    ...flags,
    ...inCup,
    ...rest,
  };
}

export const OPEN_SEAT = seat("", { playerId: null, connected: false });

/** A lobby that the first seat owns and hosts. */
export function lobbyOf(slots: Slot[], rest: Partial<Lobby> = {}): Lobby {
  const ownerId = slots[0]?.playerId ?? null;
  return {
    gameId: "party",
    game: "dash",
    phase: "lobby",
    cup: null,
    paused: false,
    pausedByHost: false,
    playersNeeded: 0,
    playerCount: null,
    maxPlayers: 8,
    ownerId,
    ownerOnline: true,
    hostId: ownerId,
    inCharge: "players",
    people: [],
    heroes: HERO_IDS,
    slots,
    secondsLeft: null,
    startsInSeconds: null,
    waitingForOthers: false,
    admission: "open",
    applicants: [],
    audience: 0,
    codeHidden: false,
    nameFilter: true,
    namesHandedOut: false,
    options: {},
    worldId: null,
    worldName: null,
    roomName: null,
    saveFailing: false,
    ...rest,
  };
}

/** Drops the invisible marks that isolate a name. */
export function readable(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}
