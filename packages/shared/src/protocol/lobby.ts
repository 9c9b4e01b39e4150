import type { HeroId } from "../heroes.ts";
import type { Shade } from "../looks.ts";
import type { ClockPlan, ClockStatus } from "./clock.ts";
import type { CupStatus } from "./cup.ts";
import type { InCharge, ListedPerson, SlotTurn } from "./group.ts";

export type Phase = "lobby" | "countdown" | "playing" | "results";

export const ADMISSIONS = ["open", "ask", "locked"] as const;
export type Admission = (typeof ADMISSIONS)[number];

export const BOT_SKILLS = ["easy", "normal", "hard"] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** The first three make a move for the player. With "gentle", each game eases its own rules for them. */
export const ASSISTS = ["auto_run", "no_jump", "no_plank", "gentle"] as const;
export type Assist = (typeof ASSISTS)[number];

/** What a camera player should do to be seen. The display repeats it, since the phone is across the room. */
export const HINTS = [
  "no_person",
  "step_back",
  "step_closer",
  "feet_hidden",
  "move_to_middle",
  "stand_still",
  "turn_sideways",
  "hands_up",
] as const;
export type Hint = (typeof HINTS)[number];

/** "screen" is anyone with no phone of their own: at the big screen's keys, a gamepad or its camera. */
export const PLAYS_WITH = ["touch", "camera", "screen", "motion"] as const;
export type PlaysWith = (typeof PLAYS_WITH)[number];

export const MAX_PLAYER_COUNT = 8;

export interface Slot extends SlotTurn {
  /** Null for a place that the player count keeps open. */
  playerId: string | null;
  name: string;
  heroId: HeroId | null;
  /** Above 0 only in a crowd, where heroes repeat. No two seats have the same hero and shade. */
  shade: Shade;
  ready: boolean;
  connected: boolean;
  /** In the game now running, rather than watching it. */
  playing: boolean;
  /** Getting a camera or the like going, and waited for even with no connection. */
  settingUp: boolean;
  /** Warned, and about to be removed. */
  idle: boolean;
  bot: BotSkill | null;
  /** A bot that the host did not ask for. It makes up the numbers, and goes when people come. */
  fillsIn: boolean;
  playsWith: PlaysWith;
  /** The host lets them play by touch when the rest must use their bodies. */
  mayUseThumbs: boolean;
  assists: Assist[];
  /** The team that the host has put them in, from 0. */
  team: number | null;
  hint: Hint | null;
  /** Points from every game finished in this session. */
  score: number;
  /** Points in this Cup alone. */
  cupPoints: number;
  /** Which of `cup.choices` they have voted for. */
  vote: string | null;
}

/** Someone waiting for the host to let them in. */
export interface Applicant {
  playerId: string;
  name: string;
  role: "phone" | "display";
}

export interface Lobby {
  /** The session id, which is also the id to watch by. */
  gameId: string;
  /** The game being played or next, and never "cup". In the results it is the one just played. */
  game: string;
  cup: CupStatus | null;
  /** While it is set, a Cup is run by the clock. */
  clockPlan: ClockPlan | null;
  /** From the warm-up of such a Cup to the end of its finale. */
  clock: ClockStatus | null;
  phase: Phase;
  /** For want of a display, by the host, or counting down to go on. */
  paused: boolean;
  /** The host has paused the game, and has not yet resumed it. */
  pausedByHost: boolean;
  /** When set, `slots` has this length. */
  playerCount: number | null;
  /** The most that this game, or the Cup, takes. */
  maxPlayers: number;
  /** How many more people must come before the game can start, since no bot can take their place. */
  playersNeeded: number;
  ownerId: string | null;
  ownerOnline: boolean;
  hostId: string | null;
  /** Unless it is "players", there is no owner and no host. */
  inCharge: InCharge;
  /** The host's list. While it has anyone on it, they take turns at the seats. */
  people: ListedPerson[];
  heroes: HeroId[];
  slots: Slot[];
  /** Whole seconds until the countdown, the results or a pause ends. */
  secondsLeft: number | null;
  /** While all but a few are ready: whole seconds until the game starts without them. */
  startsInSeconds: number | null;
  /** The countdown is the long one, which gives others time to scan. */
  waitingForOthers: boolean;
  admission: Admission;
  applicants: Applicant[];
  /** How many are connected with no seat. It changes at most once a second. */
  audience: number;
  codeHidden: boolean;
  /** Rude names are kept off the big screen. */
  nameFilter: boolean;
  /** Romp gives everyone their name. */
  namesHandedOut: boolean;
  /** The host's choices for this game, such as Dash's difficulty. */
  options: Record<string, string>;
  worldId: string | null;
  worldName: string | null;
  /** The saved room that the party is in. */
  roomName: string | null;
  /** The world's last save failed, and is being retried. */
  saveFailing: boolean;
}
