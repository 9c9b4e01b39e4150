import { defineGame, event, gentleRun } from "../../kit/index.ts";
import { words } from "./words.ts";

export const WIN_M = 3;
export const LONGEST_MS = 40_000;
/** From here on a yank counts double, so a side that is behind can still win. */
export const TWIST_MS = 28_000;
/** A score is the rope's travel, in steps of this. */
export const SCORE_M = 0.02;
const ROUND_MS = 4000;
const HEAVE_MS = 1200;
/** A jump this soon after a call was meant for it, and does not count against the next. */
const LATE_MS = 1000;
const YANK_M = 0.6;
const FULL_SPEED_MPS = 0.8;
/** A side with nobody on it is a sandbag, which drags this hard. The auto-run assist just beats it. */
const SANDBAG = 0.5;
/** At the gentler pace slow legs pull harder, and a jump this long before the call is in time. */
const GENTLE = { help: 0.23, earlyMs: 600 };
const CUES = ["wait", "early", "heave", "yanked"] as const;
type Cue = (typeof CUES)[number];

/** Each round ends with a call to heave. */
export const isHeave = (timeMs: number): boolean => timeMs % ROUND_MS >= ROUND_MS - HEAVE_MS;

/** Only a round's first jump counts, so hammering Jump gains nothing. */
function nextCue(cue: Cue, jumps: boolean, timeMs: number, earlyMs: number): Cue {
  if (timeMs % ROUND_MS < LATE_MS) return "wait";
  if (cue === "early" || cue === "yanked") return cue;
  if (isHeave(timeMs)) return jumps ? "yanked" : "heave";
  if (!jumps) return "wait";
  return isHeave(timeMs + earlyMs) ? "yanked" : "early";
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
  events: { yank: event(), dunk: event() },
  step(game, { players, timeMs, dtS, emit, end }) {
    const yankM = timeMs < TWIST_MS ? YANK_M : 2 * YANK_M;
    for (const side of [-1, 1]) {
      const team = players.filter((player) => player.side === side);
      if (team.length === 0) game.rope += side * SANDBAG * FULL_SPEED_MPS * dtS;
      for (const player of team) {
        const seenMs = timeMs - player.delayMs;
        const cue = nextCue(player.cue, player.input.jump, seenMs, player.isGentle ? GENTLE.earlyMs : 0);
        const yanks = cue === "yanked" && player.cue !== cue;
        if (yanks) emit({ type: "yank", playerId: player.id });
        Object.assign(player, { cue, effort: gentleRun(player.input.run, player.isGentle ? GENTLE.help : 0) });
        // The average, so that three against two is fair.
        game.rope += (side * (player.effort * FULL_SPEED_MPS * dtS + (yanks ? yankM : 0))) / team.length;
      }
    }
    if (Math.abs(game.rope) < WIN_M && timeMs < LONGEST_MS) return;
    if (Math.abs(game.rope) >= SCORE_M / 2) emit({ type: "dunk" });
    end();
  },
  own: ({ cue }) => cue,
  score: ({ side }, { rope }) => side * Math.round(rope / SCORE_M),
  bot(_, { timeMs, skill, luck }) {
    const call = Math.floor(timeMs / ROUND_MS);
    const sinceCallMs = (timeMs % ROUND_MS) - (ROUND_MS - HEAVE_MS);
    const isSharp = luck(call) < 0.35 + 0.65 * skill;
    // Only an easy bot jumps the gun, since the normal one also jumps for people with an assist.
    const jump = isSharp ? sinceCallMs > 200 + 450 * luck(call, 1) : skill < 0.5 && sinceCallMs > -500;
    return { run: 0.3 + 0.45 * skill + 0.2 * luck(call, 2), jump };
  },
});
