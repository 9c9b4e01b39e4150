import type { ColumnFormat } from "../games/game.ts";
import type { InputState } from "../input/input-state.ts";
import type { Lobby } from "../protocol/lobby.ts";
import type { GameFrame } from "../protocol/server-messages.ts";
import {
  ApplicantState,
  ColumnState,
  type DisplayState,
  type FrameState,
  type LobbyState,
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

export function writeLobby(state: LobbyState, { heroes, slots, applicants, options, ...fields }: Lobby): void {
  assign(state, fields);
  state.revision++;
  writeValues(state.heroes, heroes);
  writeRecords(
    state.slots,
    SlotState,
    slots.map((slot) => ({ ...slot, assists: slot.assists.join(" ") })),
  );
  writeRecords(state.applicants, ApplicantState, applicants);
  for (const name of [...state.options.keys()]) if (!(name in options)) state.options.delete(name);
  for (const [name, value] of Object.entries(options)) state.options.set(name, value);
}

export function writeInput({ inputs }: DisplayState, playerId: string, input: InputState): void {
  const state = inputs.get(playerId) ?? new SeatInputState();
  state.intensityPercent = input.running ? Math.max(1, Math.round(input.intensity * 100)) : 0;
  state.lane = input.lane;
  state.plank = input.plank;
  if (!inputs.has(playerId)) inputs.set(playerId, state);
}

function addColumn(state: FrameState, name: string, format: ColumnFormat): InstanceType<typeof ColumnState> {
  const column = new ColumnState();
  column.step = typeof format === "number" ? format : 1;
  if (typeof format !== "number") column.words.push(...format);
  state.columns.set(name, column);
  return column;
}

export function writeFrame(
  state: FrameState,
  { timeMs, players }: GameFrame,
  formats: Record<string, ColumnFormat>,
): void {
  state.timeMs = timeMs;
  writeValues(
    state.playerIds,
    players.map((row) => row.playerId),
  );
  for (const [name, format] of Object.entries(formats)) {
    const column = state.columns.get(name) ?? addColumn(state, name, format);
    writeValues(
      column.values,
      players.map((row) =>
        typeof format === "number" ? Math.round(Number(row[name]) / format) || 0 : format.indexOf(String(row[name])),
      ),
    );
  }
}

export function clearFrame(state: FrameState): void {
  state.timeMs = 0;
  writeValues(state.playerIds, []);
  for (const name of [...state.columns.keys()]) state.columns.delete(name);
}
