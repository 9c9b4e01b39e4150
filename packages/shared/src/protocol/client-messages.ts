import { z } from "zod";
import type { Game } from "../games/game.ts";
import { GAME_IDS, GAMES, type GameCommands } from "../games/registry.ts";
import { HERO_IDS } from "../heroes.ts";
import { ARM_POSES, MOST_CHOICES } from "../input/moves.ts";
import { languageFor } from "../words/language.ts";
import { CHEERS } from "./audience.ts";
import { CLOCK_MINUTES, MOST_CLOCK_GAMES } from "./clock.ts";
import { Refusal } from "./codes.ts";
import { CUP } from "./cup.ts";
import { IN_CHARGE, SCREEN_DEVICES } from "./group.ts";
import { groupHostMessages, groupSeatMessages } from "./group-messages.ts";
import { HOME_DEVICE_ID } from "./home.ts";
import { ADMISSIONS, ASSISTS, BOT_SKILLS, HINTS, MAX_PLAYER_COUNT, PLAYS_WITH } from "./lobby.ts";
import { profileMessages } from "./profile-messages.ts";
import { id, name, visibleName } from "./text-fields.ts";
import { cleanCode } from "./typed-text.ts";

const nothing = z.strictObject({});
const assists = z.array(z.enum(ASSISTS)).max(ASSISTS.length);
const player = z.strictObject({ playerId: id });
const playerCount = z.int().min(1).max(MAX_PLAYER_COUNT).nullable();
const accountToken = z.string().max(2000).optional();
const homeDeviceId = z
  .string()
  .regex(HOME_DEVICE_ID, "Give 21 to 128 random letters, digits, - or _")
  .meta({ examples: ["V1StGXR8_Z5jdHi6B-myT"] });
/** Which ids name a game is for the server's `Offer` to say. */
const game = id.meta({ examples: [...GAME_IDS, CUP] });

/** Any language tag. One that Romp does not speak means English. */
const language = z
  .string()
  .max(35)
  .transform((tag) => languageFor([tag]))
  .optional();

const phoneJoin = z
  .strictObject({
    sessionCode: z.string().max(64).transform(cleanCode).optional(),
    sessionId: id.optional(),
    name: name.optional(),
    token: id.optional(),
    accountToken,
    deviceId: id.optional(),
    handover: id.optional(),
    language,
    /** Asks to watch a match that is under way from a seat, instead of being turned away until it ends. */
    evenMidGame: z.boolean().optional(),
    /** Joins the audience, in any phase. */
    audience: z.boolean().optional(),
    /** With `audience`: takes a seat or queues for one, or with false only watches. By default, whether the party is full. */
    wantsSeat: z.boolean().optional(),
  })
  .refine((join) => join.sessionCode !== undefined || join.sessionId !== undefined, "Give sessionCode or sessionId");

const clockPlan = z
  .strictObject({
    minutes: z.literal(CLOCK_MINUTES),
    games: z.array(game).max(MOST_CLOCK_GAMES).default([]),
    bodiesOnly: z.boolean().default(false),
    together: z.boolean().default(false),
    followAlong: z.boolean().default(false),
  })
  .nullable();

/** What a display carries from one party to its next. Whatever no longer fits a game is passed over. */
const partySettings = z.strictObject({
  admission: z.enum(ADMISSIONS),
  codeHidden: z.boolean(),
  nameFilter: z.boolean().optional(),
  namesHandedOut: z.boolean().optional(),
  /** "phone" keeps the controls on the big screen, until it has put a phone in charge. */
  inCharge: z.enum(IN_CHARGE).optional(),
  clockPlan: clockPlan.optional(),
  playerCount,
  games: z.array(z.strictObject({ game, options: z.record(id, id), bots: z.array(z.enum(BOT_SKILLS)) })),
});
export type PartySettings = z.output<typeof partySettings>;

/** Messages that lead into a session. At the Colyseus door their data are the create and join options. */
const entryMessages = {
  "display:create_session": z.strictObject({
    game: game.optional(),
    playerCount: playerCount.optional(),
    worldId: id.optional(),
    accountToken,
    deviceId: homeDeviceId.optional(),
    settings: partySettings.optional(),
    /** From a saved room's bookmark. The room's own setup is used, or its party is joined if it is open. */
    roomKey: id.optional(),
    language,
  }),
  "display:join": z.strictObject({
    sessionId: id,
    displayToken: id.optional(),
    /** Makes it that player's own screen, which needs no admission and takes no watcher's place. */
    seatToken: id.optional(),

    deviceId: homeDeviceId.optional(),
    language,
  }),
  "phone:join": phoneJoin,
};

const intensity = z.number().min(0).max(1);
const lane = z.literal([-1, 0, 1]);
const arm = z.enum(ARM_POSES);
const axis = z.number().min(-1).max(1);

const inputMessages = {
  /** Every held state at once. What is left out is at rest, except that the lane holds. */
  "phone:input": z.compile(
    z.strictObject({
      intensity: intensity.default(0),
      lane: lane.optional(),
      plank: z.boolean().default(false),
      arms: z.strictObject({ left: arm, right: arm }).optional(),
      aim: z.strictObject({ x: axis, y: axis }).optional(),
      motion: z.number().min(0).max(1).optional(),
      /** How much longer than the timeouts it holds, from a sender whose heartbeats may be late. */
      graceMs: z.number().min(0).max(2000).optional(),
    }),
  ),
  "phone:running_state": z.strictObject({ intensity }),
  "phone:lane_position": z.strictObject({ lane }),
  "phone:plank_state": z.strictObject({ active: z.boolean() }),
  "phone:jump": nothing,
  "phone:duck": nothing,
  "phone:choice": z.strictObject({
    index: z
      .int()
      .min(0)
      .max(MOST_CHOICES - 1),
  }),
};

const seatMessages = {
  ...groupSeatMessages,
  select_hero: z.strictObject({ heroId: z.enum(HERO_IDS) }),
  set_ready: z.strictObject({ ready: z.boolean() }),
  set_name: z.strictObject({ name: visibleName }),
  set_assists: z.strictObject({ assists }),
  "phone:hint": z.strictObject({ hint: z.enum(HINTS).nullable() }),
  set_setting_up: z.strictObject({ settingUp: z.boolean() }),
  set_plays_with: z.strictObject({
    playsWith: z.enum(PLAYS_WITH),
    device: z.enum(SCREEN_DEVICES).optional(),
  }),
  /** One of `lobby.cup.choices`. A second vote replaces the first. */
  vote_game: z.strictObject({ game: id }),
  still_here: nothing,
  find_me: nothing,
  request_handover: nothing,
  /** Gives up the seat for a place in the audience. */
  "audience:join": nothing,
};

/** The audience may also send `vote_game`. */
const audienceMessages = {
  "audience:cheer": z.strictObject({ kind: z.enum(CHEERS) }),
  "audience:back": z.strictObject({ playerId: id.nullable() }),
  "audience:queue": z.strictObject({ wantsSeat: z.boolean() }),
};

const hostMessages = {
  ...groupHostMessages,
  start_game: nothing,
  end_game: nothing,
  /** Any match, in a Cup or not. Resuming counts down from 3. */
  set_paused: z.strictObject({ paused: z.boolean() }),
  /** Drops a Cup's game, under way or on its card. There is a new vote for the same round. */
  skip_game: nothing,
  /** Closes the vote, or cuts the card short. In the finale it starts another Cup for everyone. */
  next_round: nothing,
  /** Goes to the finale with the points so far, or to the lobby if no round has been scored. */
  end_cup: nothing,
  /** Has Cups run by the clock, or with null by rounds and votes. */
  set_clock: z.strictObject({ plan: clockPlan }),
  allow_thumbs: player.extend({ allowed: z.boolean() }),
  set_player_count: z.strictObject({ playerCount }),
  kick_player: player,
  transfer_host: player,
  set_admission: z.strictObject({ admission: z.enum(ADMISSIONS) }),
  admit_player: player.extend({ admit: z.boolean().default(true) }),
  set_code_hidden: z.strictObject({ hidden: z.boolean() }),
  set_name_filter: z.strictObject({ enabled: z.boolean() }),
  set_names_handed_out: z.strictObject({ enabled: z.boolean() }),
  /** With no name, Romp picks one. */
  rename_player: player.extend({ name: visibleName.optional() }),
  set_player_assists: player.extend({ assists }),
  request_links: nothing,
  save_room: z.strictObject({ name: visibleName }),
  set_option: z.strictObject({ name: id, value: id }),
  add_bot: z.strictObject({ skill: z.enum(BOT_SKILLS).default("normal") }),
};

const otherMessages = {
  select_game: z.strictObject({
    game,
    worldId: id.optional(),
    accountToken,
    /** Opens a world that needs no account: the big screen's, or else one that `deviceId` has a key to. */
    home: z.boolean().optional(),
    deviceId: homeDeviceId.optional(),
  }),
  /** From the big screen it gives the host's phone a key, and from that phone it gives the big screen one. */
  share_home: z.strictObject({ worldId: id, deviceId: homeDeviceId }),
  /** With no token, it signs the seat out. */
  set_account: z.strictObject({ accountToken }),
  leave: nothing,
  ping: nothing,
  /** Answers `delay:probe`. */
  "delay:echo": z.strictObject({ id: z.int() }),
};

type Parsed<Kind, Schemas extends Record<string, z.ZodType>> = {
  [Type in keyof Schemas]: { kind: Kind; type: Type; data: z.output<Schemas[Type]> };
}[keyof Schemas];

export type EntryMessage = Parsed<"entry", typeof entryMessages>;
export type InputMessage = Parsed<"input", typeof inputMessages>;
export type SeatMessage = Parsed<"seat", typeof seatMessages>;
export type HostMessage = Parsed<"host", typeof hostMessages>;
export type AudienceMessage = Parsed<"audience", typeof audienceMessages>;
export type ProfileMessage = Parsed<"profile", typeof profileMessages>;
export type GameMessage = { kind: "game"; type: string; data: unknown };
export type ClientMessage =
  | EntryMessage
  | InputMessage
  | SeatMessage
  | HostMessage
  | AudienceMessage
  | ProfileMessage
  | GameMessage
  | Parsed<"other", typeof otherMessages>;

type Schemas = typeof entryMessages &
  typeof inputMessages &
  typeof seatMessages &
  typeof hostMessages &
  typeof audienceMessages &
  typeof profileMessages &
  typeof otherMessages &
  GameCommands;

/** What a client may send, by type. */
export type ClientMessages = { [Type in keyof Schemas]: z.input<Schemas[Type]> };

const groups: [ClientMessage["kind"], Record<string, z.ZodType>][] = [
  ["entry", entryMessages],
  ["input", inputMessages],
  ["seat", seatMessages],
  ["host", hostMessages],
  ["audience", audienceMessages],
  ["profile", profileMessages],
  ["other", otherMessages],
];

/** The names that no game may give a command. */
export const PROTOCOL_TYPES = new Set(["join_game", ...groups.flatMap(([, schemas]) => Object.keys(schemas))]);

export type MessageTable = Map<unknown, { kind: ClientMessage["kind"]; type: string; schema: z.ZodType }>;

/** Every message that a client may send where these games are on offer, by type. */
export function messageTable(games: readonly Game[]): MessageTable {
  const all = [...groups, ...games.map(({ commands = {} }) => ["game", commands] as const)];
  return new Map(
    all.flatMap(([kind, schemas]) => Object.entries(schemas).map(([type, schema]) => [type, { kind, type, schema }])),
  );
}

export const CLIENT_MESSAGES = messageTable(GAMES);

const MAX_ECHOED_CHARS = 120;

/** One line that names the first thing wrong. It is cut short because it can quote the sender's keys. */
export function describeProblem({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ").slice(0, MAX_ECHOED_CHARS);
}

/** The one validator, for both doors. */
export function parseClientMessage(type: unknown, data: unknown = {}, messages = CLIENT_MESSAGES): ClientMessage {
  const entry = messages.get(type === "join_game" ? "phone:join" : type);
  if (typeof type !== "string") throw Refusal.of("INVALID_PAYLOAD", "typeMissing");
  if (!entry) throw Refusal.of("INVALID_PAYLOAD", "unknownType", { type: type.slice(0, MAX_ECHOED_CHARS) });
  const parsed = entry.schema.safeParse(data);
  if (!parsed.success)
    throw Refusal.of("INVALID_PAYLOAD", "badData", { type: entry.type, detail: describeProblem(parsed.error) });
  return { kind: entry.kind, type: entry.type, data: parsed.data } as ClientMessage;
}
