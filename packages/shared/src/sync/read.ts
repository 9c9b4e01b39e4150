import { ArraySchema, MapSchema, Metadata, Schema } from "@colyseus/schema";
import type { PlayerRow } from "../games/game.ts";
import { type InputState, isSameInput } from "../input/input-state.ts";
import type { Assist, Lobby } from "../protocol/lobby.ts";
import type { GameFrame, ServerMessages } from "../protocol/server-messages.ts";
import type { FrameState, LobbyState, PartyState, SeatInputState } from "./party-state.ts";

/** The messages that reach colyseus.js as patches. */
export interface PatchMessages extends Pick<ServerMessages, "lobby_update" | "game:state"> {
  "input:state": InputState & { playerId: string };
}

/** A schema leaves out what is null, so its fields are taken from its class. */
function plain(value: unknown): unknown {
  if (value instanceof ArraySchema) return Array.from(value, plain);
  if (value instanceof MapSchema) return Object.fromEntries(value.entries());
  if (!(value instanceof Schema)) return value ?? null;
  const names = Object.keys(Metadata.getFields(value.constructor));
  return Object.fromEntries(names.map((name) => [name, plain(Reflect.get(value, name))]));
}

function readLobby(state: LobbyState): Lobby {
  const { revision: _, slots, ...lobby } = plain(state) as Lobby & { revision: number };
  return {
    ...lobby,
    slots: slots.map((slot) => ({ ...slot, assists: String(slot.assists).split(" ").filter(Boolean) as Assist[] })),
  };
}

function readInput(seat: InstanceType<typeof SeatInputState>): InputState {
  return {
    running: seat.intensityPercent > 0,
    intensity: seat.intensityPercent / 100,
    lane: seat.lane,
    plank: seat.plank,
    arms: { left: seat.leftArm ?? "down", right: seat.rightArm ?? "down" },
    aim: { x: (seat.aimXPercent ?? 0) / 100, y: (seat.aimYPercent ?? 0) / 100 },
    motion: (seat.motionPercent ?? 0) / 100,
  };
}

function readFrame(frame: FrameState, own: PartyState["own"] | undefined): GameFrame {
  const players = Array.from(frame.playerIds, (playerId, index) => {
    const row: PlayerRow = { playerId };
    frame.columns.forEach(({ step, words, values }, name) => {
      const value = values[index] ?? 0;
      row[name] = words[value] ?? value * step;
    });
    own?.get(playerId)?.fields.forEach((value, name) => {
      row[name] = value;
    });
    return row;
  });
  return { timeMs: frame.timeMs, players };
}

/** Returns a function to call after each patch. It reports what changed, so that both doors read alike. */
export function patchReader(
  report: <Type extends keyof PatchMessages>(type: Type, data: PatchMessages[Type]) => void,
): (state: PartyState) => void {
  let revision = 0;
  let frameTimeMs = 0;
  const inputs = new Map<string, InputState>();

  return (state) => {
    if (state.lobby.revision !== revision) {
      revision = state.lobby.revision;
      report("lobby_update", { lobby: readLobby(state.lobby) });
      for (const playerId of inputs.keys()) if (!state.display?.inputs.has(playerId)) inputs.delete(playerId);
    }
    state.display?.inputs.forEach((seat, playerId) => {
      const input = { playerId, ...readInput(seat) };
      const known = inputs.get(playerId);
      if (known && isSameInput(known, input)) return;
      inputs.set(playerId, input);
      report("input:state", input);
    });
    const frame = state.display?.frame.timeMs ? state.display.frame : state.frame;
    if (frame.timeMs === frameTimeMs) return;
    frameTimeMs = frame.timeMs;
    if (frameTimeMs > 0) report("game:state", readFrame(frame, state.own));
  };
}
