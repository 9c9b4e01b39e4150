import type { Entrant, Game, Tick } from "../game.ts";

export const WIN_M = 3;
export const LONGEST_MS = 40_000;
const ROUND_MS = 4000;
const HEAVE_MS = 1200;
/** A jump this soon after a call was meant for it, and does not count against the next. */
const LATE_MS = 1000;
const YANK_M = 0.6;
const FULL_SPEED_MPS = 0.8;
/** A side with nobody on it is a sandbag, which drags this hard. The auto-run assist just beats it. */
const SANDBAG = 0.5;
const AUTO_RUN = 0.6;
const CUES = ["wait", "early", "heave", "yanked"] as const;

type Side = -1 | 1;
/** Where a player stands with this round's one jump. */
export type Cue = (typeof CUES)[number];
type Puller = Entrant & { side: Side; effort: number; cue: Cue };
type Tug = { timeMs: number; ropeM: number; pullers: Puller[] };
export type TugRow = { playerId: string; side: Side; effort: number; cue: Cue; rope: number };
export type TugView = { cue: Cue };
export type TugEvent = { playerId: string } & ({ type: "yank" } | { type: "cue"; cue: Cue });

/** Each round ends with a call to heave. */
export const isHeave = (timeMs: number): boolean => timeMs % ROUND_MS >= ROUND_MS - HEAVE_MS;

/** Only a round's first jump counts, so hammering Jump gains nothing. */
function nextCue(cue: Cue, jumps: boolean, timeMs: number): Cue {
  if (timeMs % ROUND_MS < LATE_MS) return "wait";
  if (cue === "early" || cue === "yanked") return cue;
  if (isHeave(timeMs)) return jumps ? "yanked" : "heave";
  return jumps ? "early" : "wait";
}

/** The metres that one player pulls in this tick. */
function pull(puller: Puller, timeMs: number, tick: Tick<TugEvent>): number {
  const { playerId, assists } = puller;
  const { intensity, oneShots } = tick.inputOf(playerId);
  const jumps = assists.includes("no_jump") ? isHeave(timeMs) : oneShots.includes("jump");
  const cue = nextCue(puller.cue, jumps, timeMs);
  const yanks = cue === "yanked" && cue !== puller.cue;
  if (cue !== puller.cue) tick.emit({ type: "cue", playerId, cue }, "player");
  puller.cue = cue;
  if (yanks) tick.emit({ type: "yank", playerId }, "displays and player");
  puller.effort = Math.max(intensity, assists.includes("auto_run") ? AUTO_RUN : 0);
  return (puller.effort * FULL_SPEED_MPS * tick.dtMs) / 1000 + (yanks ? YANK_M : 0);
}

export const tug = {
  id: "tug",
  maxPlayers: 8,
  sync: { columns: { side: 1, effort: 0.05, cue: CUES, rope: 0.01 }, hz: 15 },
  setup: (): Tug => ({ timeMs: 0, ropeM: 0, pullers: [] }),
  join({ pullers }, entrant): void {
    pullers.push({ ...entrant, side: pullers.length % 2 ? 1 : -1, effort: 0, cue: "wait" });
  },
  leave(state, playerId): void {
    state.pullers = state.pullers.filter((puller) => puller.playerId !== playerId);
  },
  step(state, tick): void {
    state.timeMs += tick.dtMs;
    for (const side of [-1, 1]) {
      const team = state.pullers.filter((puller) => puller.side === side);
      // The average, so that three against two is fair.
      for (const puller of team) state.ropeM += (side * pull(puller, state.timeMs, tick)) / team.length;
      if (team.length === 0) state.ropeM += (side * SANDBAG * FULL_SPEED_MPS * tick.dtMs) / 1000;
    }
  },
  rows: ({ pullers, ropeM }): TugRow[] =>
    pullers.map(({ playerId, side, effort, cue }) => ({ playerId, side, effort, cue, rope: ropeM })),
  scene: ({ pullers }, playerId): TugView => ({ cue: pullers.find((it) => it.playerId === playerId)?.cue ?? "wait" }),
  match: {
    isOver: ({ timeMs, ropeM }) => Math.abs(ropeM) >= WIN_M || timeMs >= LONGEST_MS,
    ranking: ({ pullers, ropeM }) =>
      pullers
        .map(({ playerId, side }) => ({ playerId, place: side * ropeM < -0.01 ? 2 : 1 }))
        .sort((a, b) => a.place - b.place),
  },
} satisfies Game<Tug, TugEvent>;
