import type { PlayerRow } from "../games/game.ts";
import type { InputState } from "../input/input-state.ts";
import type { Assist, Lobby } from "../protocol/lobby.ts";
import type { GameFrame, ServerMessages } from "../protocol/server-messages.ts";
import type { FrameState, LobbyState, PartyState } from "./party-state.ts";

/** The messages that reach colyseus.js as patches. */
export interface PatchMessages extends Pick<ServerMessages, "lobby_update" | "game:state"> {
  "input:state": InputState & { playerId: string };
}

function readLobby(state: LobbyState): Lobby {
  return {
    gameId: state.gameId,
    game: state.game,
    phase: state.phase,
    paused: state.paused,
    playerCount: state.playerCount ?? null,
    ownerId: state.ownerId ?? null,
    ownerOnline: state.ownerOnline,
    hostId: state.hostId ?? null,
    heroes: [...state.heroes],
    slots: Array.from(state.slots, (slot) => ({
      playerId: slot.playerId ?? null,
      name: slot.name,
      heroId: slot.heroId ?? null,
      ready: slot.ready,
      connected: slot.connected,
      playing: slot.playing,
      idle: slot.idle,
      bot: slot.bot ?? null,
      assists: slot.assists.split(" ").filter(Boolean) as Assist[],
      hint: slot.hint ?? null,
      score: slot.score,
    })),
    secondsLeft: state.secondsLeft ?? null,
    waitingForOthers: state.waitingForOthers,
    admission: state.admission,
    applicants: Array.from(state.applicants, ({ playerId, name, role }) => ({ playerId, name, role })),
    codeHidden: state.codeHidden,
    options: Object.fromEntries(state.options.entries()),
    worldName: state.worldName ?? null,
    saveFailing: state.saveFailing,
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
    state.display?.inputs.forEach(({ intensityPercent, lane, plank }, playerId) => {
      const intensity = intensityPercent / 100;
      const known = inputs.get(playerId);
      if (known?.intensity === intensity && known.lane === lane && known.plank === plank) return;
      const input = { playerId, running: intensity > 0, intensity, lane, plank };
      inputs.set(playerId, input);
      report("input:state", input);
    });
    const frame = state.display?.frame.timeMs ? state.display.frame : state.frame;
    if (frame.timeMs === frameTimeMs) return;
    frameTimeMs = frame.timeMs;
    if (frameTimeMs > 0) report("game:state", readFrame(frame, state.own));
  };
}
