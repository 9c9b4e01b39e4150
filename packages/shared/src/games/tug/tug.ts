import { defineGame, event } from "../../kit/index.ts";
import { words } from "./words.ts";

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
const CUES = ["wait", "early", "heave", "yanked"] as const;
type Cue = (typeof CUES)[number];

/** Each round ends with a call to heave. */
export const isHeave = (timeMs: number): boolean => timeMs % ROUND_MS >= ROUND_MS - HEAVE_MS;

/** Only a round's first jump counts, so hammering Jump gains nothing. */
function nextCue(cue: Cue, jumps: boolean, timeMs: number): Cue {
  if (timeMs % ROUND_MS < LATE_MS) return "wait";
  if (cue === "early" || cue === "yanked") return cue;
  if (isHeave(timeMs)) return jumps ? "yanked" : "heave";
  return jumps ? "early" : "wait";
}

export const tug = defineGame({
  id: "tug",
  words,
  players: { min: 1, max: 8 },
  teams: 2,
  moves: ["run", "jump"],
  effort: "tiring",
  seconds: LONGEST_MS / 1000,
  hz: 15,
  setup: () => ({ rope: 0 }),
  player: ({ team }) => ({ side: team ? 1 : -1, effort: 0, cue: "wait" as Cue }),
  columns: { side: 1, effort: 0.05, cue: CUES },
  gameColumns: { rope: 0.01 },
  events: { yank: event() },
  step(game, { players, timeMs, dtS, emit, end }) {
    for (const side of [-1, 1]) {
      const team = players.filter((player) => player.side === side);
      if (team.length === 0) game.rope += side * SANDBAG * FULL_SPEED_MPS * dtS;
      for (const player of team) {
        const cue = nextCue(player.cue, player.input.jump, timeMs);
        const yanks = cue === "yanked" && player.cue !== cue;
        if (yanks) emit({ type: "yank", playerId: player.id });
        Object.assign(player, { cue, effort: player.input.run });
        // The average, so that three against two is fair.
        game.rope += (side * (player.effort * FULL_SPEED_MPS * dtS + (yanks ? YANK_M : 0))) / team.length;
      }
    }
    if (Math.abs(game.rope) >= WIN_M) end();
  },
  own: ({ cue }) => cue,
  score: ({ side }, { rope }) => side * Math.round(50 * rope),
  bot: (_, { timeMs, skill, luck }) => ({
    run: 0.4 + 0.45 * skill,
    jump: isHeave(timeMs) && isHeave(timeMs - 300) && luck(Math.floor(timeMs / ROUND_MS)) < 0.35 + 0.65 * skill,
  }),
});
