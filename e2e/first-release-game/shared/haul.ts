import type { Entrant, Game, Tick } from "../game.ts";

export const WIN_M = 3;
export const LONGEST_MS = 40_000;
const ROUND_MS = 4000;
const HEAVE_MS = 1200;
const YANK_M = 0.6;
const FULL_SPEED_MPS = 0.8;
/** A side with nobody on it is a sandbag, which drags this hard. The auto-run assist just beats it. */
const SANDBAG = 0.5;
const AUTO_RUN = 0.6;

type Side = -1 | 1;
type Puller = Entrant & { side: Side; effort: number; jumpedInRound: number };
type Haul = { timeMs: number; ropeM: number; pullers: Puller[] };
export type HaulRow = { playerId: string; side: Side; effort: number; rope: number };
export type HaulEvent = { type: "yank"; playerId: string };

/** Each round ends with a call to heave. */
export const isHeave = (timeMs: number): boolean => timeMs % ROUND_MS >= ROUND_MS - HEAVE_MS;

/** The metres that one player pulls in this tick. Only a round's first jump counts, so hammering Jump gains nothing. */
function pull(puller: Puller, timeMs: number, tick: Tick<HaulEvent>): number {
  const { playerId, assists } = puller;
  const { intensity, oneShots } = tick.inputOf(playerId);
  const round = Math.floor(timeMs / ROUND_MS);
  const jumps = assists.includes("no_jump") ? isHeave(timeMs) : oneShots.includes("jump");
  const yanks = jumps && isHeave(timeMs) && puller.jumpedInRound < round;
  if (jumps) puller.jumpedInRound = round;
  if (yanks) tick.emit({ type: "yank", playerId }, "displays and player");
  puller.effort = Math.max(intensity, assists.includes("auto_run") ? AUTO_RUN : 0);
  return (puller.effort * FULL_SPEED_MPS * tick.dtMs) / 1000 + (yanks ? YANK_M : 0);
}

export const haul = {
  id: "haul",
  maxPlayers: 8,
  sync: { columns: { side: 1, effort: 0.05, rope: 0.01 } },
  setup: (): Haul => ({ timeMs: 0, ropeM: 0, pullers: [] }),
  join({ pullers }, entrant): void {
    pullers.push({ ...entrant, side: pullers.length % 2 ? 1 : -1, effort: 0, jumpedInRound: -1 });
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
  rows: ({ pullers, ropeM }): HaulRow[] =>
    pullers.map(({ playerId, side, effort }) => ({ playerId, side, effort, rope: ropeM })),
  match: {
    isOver: ({ timeMs, ropeM }) => Math.abs(ropeM) >= WIN_M || timeMs >= LONGEST_MS,
    ranking: ({ pullers, ropeM }) =>
      pullers
        .map(({ playerId, side }) => ({ playerId, place: side * ropeM < -0.01 ? 2 : 1 }))
        .sort((a, b) => a.place - b.place),
  },
} satisfies Game<Haul, HaulEvent>;
