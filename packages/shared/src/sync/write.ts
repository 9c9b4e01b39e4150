import type { ColumnFormat, PlayerRow } from "../games/game.ts";
import type { InputState } from "../input/input-state.ts";
import type { CupStatus } from "../protocol/cup.ts";
import type { Lobby } from "../protocol/lobby.ts";
import type { GameFrame } from "../protocol/server-messages.ts";
import {
  ApplicantState,
  ClockPlanState,
  ClockState,
  ColumnState,
  CupState,
  type DisplayState,
  type FrameState,
  type LobbyState,
  type PartyState,
  PersonState,
  SeatInputState,
  SlotState,
} from "./party-state.ts";

/** A schema has no null: it leaves the field out. */
function assign(target: object, source: object): void {
  for (const [key, value] of Object.entries(source)) Reflect.set(target, key, value ?? undefined);
}

interface List<Item> {
  length: number;
  [index: number]: Item;
  push(item: Item): unknown;
  pop(): unknown;
}

/** Lists change only in place or at their end, the operations that patch smallest. */
function writeValues<Value>(list: List<Value>, values: readonly Value[]): void {
  const { length } = list;
  for (let surplus = length - values.length; surplus > 0; surplus--) list.pop();
  values.forEach((value, index) => {
    if (index >= length) list.push(value);
    else if (list[index] !== value) list[index] = value;
  });
}

function writeRecords<Item extends object>(list: List<Item>, Item: new () => Item, records: readonly object[]): void {
  const items = records.map((record, index) => {
    const item = list[index] ?? new Item();
    assign(item, record);
    return item;
  });
  writeValues(list, items);
}

function writeCup(lobby: LobbyState, { choices, votes, ...fields }: CupStatus): void {
  lobby.cup ??= new CupState();
  assign(lobby.cup, fields);
  writeValues(lobby.cup.choices, choices);
  writeValues(lobby.cup.votes, votes);
}

function writeClock(state: LobbyState, plan: Lobby["clockPlan"], clock: Lobby["clock"]): void {
  if (plan) {
    const { games, ...fields } = plan;
    state.clockPlan ??= new ClockPlanState();
    assign(state.clockPlan, fields);
    writeValues(state.clockPlan.games, games);
  } else state.clockPlan = undefined;
  if (clock) {
    state.clock ??= new ClockState();
    assign(state.clock, clock);
  } else state.clock = undefined;
}

export function writeLobby(state: LobbyState, lobby: Lobby): void {
  const { heroes, slots, people, applicants, options, cup, clockPlan, clock, ...fields } = lobby;
  assign(state, fields);
  state.revision++;
  if (cup) writeCup(state, cup);
  else state.cup = undefined;
  writeClock(state, clockPlan, clock);
  writeValues(state.heroes, heroes);
  writeRecords(
    state.slots,
    SlotState,
    slots.map((slot) => ({ ...slot, assists: slot.assists.join(" ") })),
  );
  writeRecords(state.people, PersonState, people);
  writeRecords(state.applicants, ApplicantState, applicants);
  for (const name of [...state.options.keys()]) if (!(name in options)) state.options.delete(name);
  for (const [name, value] of Object.entries(options)) state.options.set(name, value);
}

export function writeInput({ inputs }: DisplayState, playerId: string, input: InputState): void {
  const known = inputs.get(playerId);
  const state = known ?? new SeatInputState();
  state.intensityPercent = input.running ? Math.max(1, Math.round(input.intensity * 100)) : 0;
  state.lane = input.lane;
  state.plank = input.plank;
  state.leftArm = input.arms.left === "down" ? undefined : input.arms.left;
  state.rightArm = input.arms.right === "down" ? undefined : input.arms.right;
  state.aimXPercent = Math.round(input.aim.x * 100) || undefined;
  state.aimYPercent = Math.round(input.aim.y * 100) || undefined;
  state.motionPercent = Math.round(input.motion * 100) || undefined;
  if (!known) inputs.set(playerId, state);
}

function addColumn(state: FrameState, name: string, format: ColumnFormat): InstanceType<typeof ColumnState> {
  const column = new ColumnState();
  column.step = typeof format === "number" ? format : 1;
  if (typeof format !== "number") column.words.push(...format);
  state.columns.set(name, column);
  return column;
}

/** Reading a schema's list goes through a proxy, which costs more than the game does. So this keeps a plain copy. */
function listWriter<Value>(list: List<Value>, read: (row: PlayerRow) => Value): (rows: PlayerRow[]) => void {
  const written: Value[] = [];
  return (rows) => {
    for (; written.length > rows.length; written.pop()) list.pop();
    let index = 0;
    for (const row of rows) {
      const value = read(row);
      if (index === written.length) list.push(value);
      else if (value !== written[index]) list[index] = value;
      written[index++] = value;
    }
  };
}

/** Gives an empty frame a game's columns, and returns the function that fills them. */
export function frameWriter(state: FrameState, formats: Record<string, ColumnFormat>): (frame: GameFrame) => void {
  const writers = Object.entries(formats).map(([name, format]) =>
    listWriter(addColumn(state, name, format).values, (row) =>
      typeof format === "number" ? Math.round(Number(row[name]) / format) || 0 : format.indexOf(String(row[name])),
    ),
  );
  writers.push(listWriter(state.playerIds, (row) => row.playerId));
  return ({ timeMs, players }) => {
    state.timeMs = timeMs;
    for (const write of writers) write(players);
  };
}

function clearFrame(state: FrameState): void {
  state.timeMs = 0;
  writeValues(state.playerIds, []);
  for (const name of [...state.columns.keys()]) state.columns.delete(name);
}

export function clearGame({ frame, display, own }: PartyState): void {
  clearFrame(frame);
  clearFrame(display.frame);
  for (const id of [...own.keys()]) own.delete(id);
}
