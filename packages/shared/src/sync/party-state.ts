/** The state that Colyseus patches. write.ts fills it, and read.ts turns it back into the messages of /ws. */

import { type SchemaType, schema, t } from "@colyseus/schema";
import type { HeroId } from "../heroes.ts";
import type { Lane } from "../input/input-state.ts";
import type { ArmPose } from "../input/moves.ts";
import type { Shade } from "../looks.ts";
import type { ClockPlan, ClockStatus, Exercise } from "../protocol/clock.ts";
import type { CupStage, CupStatus } from "../protocol/cup.ts";
import type { DeviceKind, InCharge, ListedPerson, TurnState } from "../protocol/group.ts";
import type { Admission, Applicant, BotSkill, Hint, Lobby, Phase, PlaysWith, Slot } from "../protocol/lobby.ts";

/** The compiler holds a schema to exactly the fields of its message. */
type FieldsOf<Message> = Record<keyof Message, unknown>;

export const SlotState = schema(
  {
    playerId: t.string().optional(),
    name: t.string(),
    heroId: t.string<HeroId>().optional(),
    ready: t.boolean(),
    connected: t.boolean(),
    playing: t.boolean(),
    settingUp: t.boolean(),
    idle: t.boolean(),
    bot: t.string<BotSkill>().optional(),
    fillsIn: t.boolean(),
    playsWith: t.string<PlaysWith>(),
    /** Separated by spaces. */
    assists: t.string(),
    hint: t.string<Hint>().optional(),
    score: t.uint32(),
    cupPoints: t.uint16(),
    vote: t.string().optional(),
    shade: t.uint8<Shade>(),
    mayUseThumbs: t.boolean(),
    team: t.uint8().optional(),
    personId: t.string().optional(),
    turnState: t.string<TurnState>().optional(),
    takenOverFrom: t.string().optional(),
    device: t.string<DeviceKind>(),
    deviceNumber: t.uint8().optional(),
  } satisfies FieldsOf<Slot>,
  "Slot",
);

export const PersonState = schema(
  {
    personId: t.string(),
    name: t.string(),
    heroId: t.string<HeroId>().optional(),
    isGentle: t.boolean(),
    team: t.uint8().optional(),
    isHere: t.boolean(),
    hasOwnDevice: t.boolean(),
    playerId: t.string().optional(),
    isNext: t.boolean(),
    turns: t.uint16(),
    score: t.uint32(),
    cupPoints: t.uint16(),
    evenedPoints: t.uint16(),
  } satisfies FieldsOf<ListedPerson>,
  "Person",
);

export const ApplicantState = schema(
  { playerId: t.string(), name: t.string(), role: t.string<Applicant["role"]>() },
  "Applicant",
);

export const CupState = schema(
  {
    stage: t.string<CupStage>(),
    round: t.uint8(),
    rounds: t.uint8(),
    roundsScored: t.uint8(),
    choices: t.array("string"),
    votes: t.array("uint16"),
    waitingFor: t.string<NonNullable<CupStatus["waitingFor"]>>().optional(),
  } satisfies FieldsOf<CupStatus>,
  "Cup",
);

export const ClockPlanState = schema(
  {
    minutes: t.uint8<ClockPlan["minutes"]>(),
    games: t.array("string"),
    bodiesOnly: t.boolean(),
    together: t.boolean(),
    followAlong: t.boolean(),
  } satisfies FieldsOf<ClockPlan>,
  "ClockPlan",
);

export const ClockState = schema(
  {
    secondsLeft: t.uint16(),
    exercise: t.string<Exercise>().optional(),
    isTogether: t.boolean(),
    stars: t.uint32(),
    goal: t.uint32(),
    leaderId: t.string().optional(),
  } satisfies FieldsOf<ClockStatus>,
  "Clock",
);

const LobbyState = schema(
  {
    /** Goes up with every change, so that a reader need not compare. */
    revision: t.uint32().default(0),
    gameId: t.string(),
    game: t.string(),
    cup: t.ref(CupState).optional(),
    clockPlan: t.ref(ClockPlanState).optional(),
    clock: t.ref(ClockState).optional(),
    phase: t.string<Phase>(),
    paused: t.boolean(),
    pausedByHost: t.boolean(),
    playerCount: t.uint8().optional(),
    maxPlayers: t.uint16(),
    playersNeeded: t.uint8(),
    ownerId: t.string().optional(),
    ownerOnline: t.boolean(),
    hostId: t.string().optional(),
    heroes: t.array<HeroId>("string"),
    slots: t.array(SlotState),
    secondsLeft: t.uint8().optional(),
    startsInSeconds: t.uint8().optional(),
    waitingForOthers: t.boolean(),
    admission: t.string<Admission>(),
    applicants: t.array(ApplicantState),
    codeHidden: t.boolean(),
    options: t.map("string"),
    worldId: t.string().optional(),
    worldName: t.string().optional(),
    saveFailing: t.boolean(),
    audience: t.uint16(),
    nameFilter: t.boolean(),
    namesHandedOut: t.boolean(),
    roomName: t.string().optional(),
    inCharge: t.string<InCharge>(),
    people: t.array(PersonState),
  } satisfies FieldsOf<Lobby & { revision: number }>,
  "Lobby",
);
export type LobbyState = SchemaType<typeof LobbyState>;

export const SeatInputState = schema(
  {
    intensityPercent: t.uint8(),
    lane: t.int8<Lane>(),
    plank: t.boolean(),
    // These are unset at rest, so a game that reads none of them pays nothing for them.
    leftArm: t.string<ArmPose>().optional(),
    rightArm: t.string<ArmPose>().optional(),
    aimXPercent: t.int8().optional(),
    aimYPercent: t.int8().optional(),
    motionPercent: t.uint8().optional(),
  },
  "SeatInput",
);

/** A value is `values[row] * step`, or `words[values[row]]` when there are words. */
export const ColumnState = schema({ step: t.float64(), words: t.array("string"), values: t.array("int16") }, "Column");

/**
 * Any game's rows, stored by column. A changed value then costs four bytes however many players have come and gone,
 * where a schema per player would add a reference id that grows with every join.
 */
const FrameState = schema(
  { timeMs: t.uint32().default(0), playerIds: t.array("string"), columns: t.map(ColumnState) },
  "Frame",
);
export type FrameState = SchemaType<typeof FrameState>;

const DisplayState = schema({ inputs: t.map(SeatInputState), frame: FrameState }, "Display");
export type DisplayState = SchemaType<typeof DisplayState>;

export const OwnState = schema({ fields: t.map("number") }, "Own");

export const PartyState = schema(
  {
    lobby: LobbyState,
    /** The frame of a game that phones draw too. */
    frame: FrameState,
    /** Sent to displays only. */
    display: t.ref(DisplayState).view(),
    /** By player id. A phone is sent only its own entry. */
    own: t.map(OwnState).view(),
  },
  "Party",
);
export type PartyState = SchemaType<typeof PartyState>;
