/**
 * One party, with no sockets or timers. The other files in this folder are the rules that change it. They are given
 * the time, and leave what should be said in `outbox`. saved.ts says which of it outlives the process.
 */

import type { Bot, Command, Game, WorldSave } from "../games/game.ts";
import { Offer } from "../games/offer.ts";
import type { HeroId } from "../heroes.ts";
import type { InputTimeouts, SeatInput } from "../input/fold.ts";
import type { Lane } from "../input/input-state.ts";
import type { Shade } from "../looks.ts";
import type { ClockPlan } from "../protocol/clock.ts";
import { CUP_OPTIONS } from "../protocol/cup.ts";
import type { DeviceKind } from "../protocol/group.ts";
import type { Admission, Assist, BotSkill, Hint, Phase, PlaysWith } from "../protocol/lobby.ts";
import type { ServerMessages } from "../protocol/server-messages.ts";
import { type Random, seeded } from "../random.ts";
import type { Language } from "../words/language.ts";
import { type Audience, newAudience } from "./audience/audience.ts";
import { type Cup, newCup } from "./cup/cup.ts";
import { newTurns, type Person, type Turn, type Turns } from "./group/people.ts";
import type { Notice } from "./notices.ts";
import type { Attempt } from "./progress/attempts.ts";
import type { Logbook } from "./progress/logbooks.ts";
import type { Regular } from "./room/regulars.ts";

export interface SessionRules extends InputTimeouts {
  tickMs: number;
  idleWarningMs: number;
  idleTimeoutMs: number;
  lobbyHoldMs: number;
  gameHoldMs: number;
  maxAudience: number;
}

/** Where unguessable strings come from. */
export interface Mint {
  id(): string;
  token(): string;
  /** One way only. */
  hash(token: string): string;
}

export interface Seat {
  playerId: string;
  token: string;
  name: string;
  heroId: HeroId | null;
  shade: Shade;
  ready: boolean;
  playing: boolean;
  settingUp: boolean;
  assists: Assist[];
  hint: Hint | null;
  score: number;
  bot: BotSkill | null;
  /** A bot that the host did not ask for. */
  fillsIn: boolean;
  playsWith: PlaysWith;
  team: number | null;
  /** Set while someone on the host's list has this seat. `personOf` gives them. */
  turn: Turn | null;
  device: DeviceKind;
  deviceNumber: number | null;
  mayUseThumbs: boolean;
  accountId: string | null;
  deviceKey: string | null;
  /** Issued, and not yet used. */
  handover: { token: string; untilMs: number } | null;
  /** The device that last used a handover: as a rule the same phone, on another origin. */
  otherDeviceKey: string | null;
  /** Null while connected. A bot is always connected. */
  awaySinceMs: number | null;
  /** On the idle clock, which stops during a pause. */
  activeAtMs: number;
  warned: boolean;
  /** The round trip to a far-away player's screen, up to `MOST_DELAY_MS`. A game takes it once, as it begins. */
  delayMs: number;
  input: SeatInput;
  /** Waiting for the next tick. */
  commands: Command[];
}

export interface Display {
  id: string;
  isCreator: boolean;
  /** The player whose own screen it is. */
  seatId?: string;
}

/** Someone at the door, with any account token or room's key already checked. */
export type Arrival =
  | PhoneArrival
  | {
      role: "display";
      token?: string;
      seatToken?: string;
      deviceKey?: string;
      roomId?: string;
      accountId?: string;
      language?: Language;
    };

export interface PhoneArrival {
  role: "phone";
  accountId?: string;
  name?: string;
  token?: string;
  deviceKey?: string;
  handover?: string;
  /** They came by the code or an invite, and not by the session's id alone. */
  isInvited?: boolean;
  evenMidGame?: boolean;
  language?: Language;
  audience?: boolean;
  wantsSeat?: boolean;
}

export interface World {
  id: string;
  name: string;
  seed: number;
  ownerId: string;
  saved: WorldSave;
}

export interface Play {
  state: unknown;
  ticks: number;
  bots: Map<string, Bot>;
  /** Those who have done nothing yet, each with the lane that they began in. */
  idlers: Map<string, Lane>;
  /** The last one sent to each screen, as JSON. */
  views: Map<string, string>;
  /** By player id, for those whose results are kept. */
  attempts: Map<string, Attempt>;
}

export interface Countdown {
  beganAtMs: number;
  /** The host or the last call started it, and it waits for nobody. */
  forced: boolean;
  waitingForOthers: boolean;
}

export interface BotSetup extends Partial<Pick<Seat, "name" | "heroId" | "score">> {
  bot: BotSkill;
}

export interface Session {
  readonly id: string;
  readonly rules: SessionRules;
  readonly mint: Mint;
  readonly random: Random;
  displayToken: string;
  readonly offer: Offer;
  /** The name filter's verdict. Its word lists are the server's alone. */
  readonly isRudeName: (name: string) => boolean;
  /** The server's date, such as 2027-01-31. */
  readonly today?: () => string;
  /** The games on offer, as of the last time that no match was under way. */
  games: readonly Game[];
  /** In a Cup, the game of this round. */
  game: Game;
  cup: Cup | null;
  /** While it is set, a Cup is run by the clock. */
  clockPlan: ClockPlan | null;
  /** In a Cup, its own and its opening game's. */
  options: Record<string, string>;
  /** By game id, or the Cup's: how each game was set up when the party last left it. */
  setups: Record<string, { options: Record<string, string>; bots: BotSetup[] }>;
  /** The saved room that this party is in. */
  room: { id: string; name: string; door: string } | null;
  /** Who has played in that room, as of when they last gave up a seat. */
  regulars: Regular[];
  world: World | null;
  /** A stand-in host opened the world, so owning it gives no claim to the party. */
  worldIsStandIns: boolean;
  saveFailing: boolean;
  phase: Phase;
  /** When the countdown, the results or a pause will end. */
  deadlineMs: number | null;
  secondsLeft: number | null;
  /** The clock that runs while all but a few are ready. */
  lastCall: { beganAtMs: number; startAtMs: number } | null;
  startsInSeconds: number | null;
  countdown: Countdown | null;
  play: Play | null;
  result: ServerMessages["game:over"] | null;
  pausedAtMs: number | null;
  pausedForMs: number;
  pausedByHost: boolean;
  /** The chosen one, while it suits the game. */
  playerCount: number | null;
  chosenPlayerCount: number | null;
  /** Longest-seated first. */
  seats: Seat[];
  /** Seats that were freed for idleness or absence, kept for their people's return. */
  dozers: Seat[];
  /** So that someone who was removed while away can be told. */
  removedTokens: string[];
  audience: Audience;
  ownerId: string | null;
  /** The dozer who gets the party back on returning. */
  dozingOwnerId: string | null;
  /** No player has the controls then, whoever the owner is. */
  isAdultInCharge: boolean;
  /** The phone that has them besides the big screen. It is not among the `seats`. */
  adult: Seat | null;
  /** The host's list, in the order entered. */
  people: Person[];
  turns: Turns;
  /** When someone was last called to a device. */
  calledAtMs: number | null;
  displays: Display[];
  displaysGoneAtMs: number | null;
  /** The hash of the creator's `deviceId`, by which the party finds its home. */
  screenKey: string | null;
  admission: Admission;
  applicants: { id: string; name: string; arrival: Arrival }[];
  codeHidden: boolean;
  nameFilter: boolean;
  namesHandedOut: boolean;
  /** The big screen's, for the names that no phone gives a language for. */
  language: Language;
  /** The names that the host gave, by device, or by player id for a seat with none. */
  hostsNames: Map<string, string>;
  /** By `holderOf`. */
  logbooks: Map<string, Logbook>;
  /** The id has been used or given out as a link to watch. */
  isWatched: boolean;
  /** When it was brought back from a save, if it was. */
  restoredAtMs: number | null;
  ended: boolean;
  /** The lobby may differ from the one last published. */
  changed: boolean;
  outbox: Notice[];
}

export interface SessionSetup
  extends Pick<Session, "id" | "isRudeName" | "today" | "rules" | "mint" | "game" | "world" | "playerCount"> {
  seed: number;
  /** `game` must then be the first on offer. */
  isCup?: boolean;
  /** Without it, the built-in games. */
  offer?: Offer;
}

export function defaultOptions(game: Pick<Game, "options">): Record<string, string> {
  return Object.fromEntries(Object.entries(game.options ?? {}).map(([name, [first]]) => [name, first]));
}

export function newSession({ seed, isCup, offer = new Offer(), ...setup }: SessionSetup, nowMs: number): Session {
  return {
    ...setup,
    offer,
    games: offer.games,
    playerCount: setup.world ? null : setup.playerCount,
    chosenPlayerCount: setup.playerCount,
    random: seeded(seed),
    displayToken: setup.mint.token(),
    options: defaultOptions({ options: { ...setup.game.options, ...(isCup && CUP_OPTIONS) } }),
    cup: isCup ? newCup(nowMs) : null,
    clockPlan: null,
    setups: {},
    room: null,
    regulars: [],
    worldIsStandIns: false,
    saveFailing: false,
    phase: "lobby",
    deadlineMs: null,
    secondsLeft: null,
    lastCall: null,
    startsInSeconds: null,
    countdown: null,
    play: null,
    result: null,
    pausedAtMs: null,
    pausedForMs: 0,
    pausedByHost: false,
    seats: [],
    dozers: [],
    removedTokens: [],
    audience: newAudience(),
    ownerId: null,
    dozingOwnerId: null,
    isAdultInCharge: false,
    adult: null,
    people: [],
    turns: newTurns(),
    calledAtMs: null,
    displays: [],
    displaysGoneAtMs: nowMs,
    screenKey: null,
    admission: "open",
    applicants: [],
    codeHidden: false,
    nameFilter: true,
    namesHandedOut: false,
    language: "en",
    hostsNames: new Map(),
    logbooks: new Map(),
    isWatched: false,
    restoredAtMs: null,
    ended: false,
    changed: true,
    outbox: [],
  };
}
