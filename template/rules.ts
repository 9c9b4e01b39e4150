import { defineGame, event } from "romp/kit";
import { words } from "./words.ts";

export const AIR_MS = 450;
/** Longer than the jump itself, so that hammering the button fails. */
const BETWEEN_JUMPS_MS = 900;

/** The rope speeds up, and passes the players' feet at each whole turn. */
export const turnsAt = (timeMs: number): number => timeMs / 2200 + (timeMs / 11_000) ** 2;

export default defineGame({
  id: "my-game",
  words,
  players: { min: 1, max: 8 },
  moves: ["jump"],
  effort: "lively",
  // Nobody's move touches anyone else, so Romp can judge a far-away friend by what they saw.
  sideBySide: true,
  seconds: 30,
  setup: () => ({ turns: 0 }),
  player: () => ({ skips: 0, sinceJumpMs: BETWEEN_JUMPS_MS }),
  columns: { skips: 1, sinceJumpMs: 1 },
  events: { skipped: event(), tripped: event() },
  step(game, { players, timeMs, dtS, emit }) {
    const isPassing = Math.floor(turnsAt(timeMs)) > game.turns;
    if (isPassing) game.turns++;
    for (const player of players) {
      player.sinceJumpMs = Math.min(player.sinceJumpMs + 1000 * dtS, BETWEEN_JUMPS_MS);
      if (player.input.jump && player.sinceJumpMs === BETWEEN_JUMPS_MS) player.sinceJumpMs = 0;
      if (!isPassing) continue;
      const isClear = player.sinceJumpMs < AIR_MS;
      if (isClear) player.skips++;
      emit({ type: isClear ? "skipped" : "tripped", playerId: player.id });
    }
  },
  score: (player) => player.skips,
  bot({ turns }, { timeMs, skill, luck }) {
    const earlyMs = AIR_MS / 2 + (luck(turns) - 0.5) * 1200 * (1.2 - skill);
    return { jump: turnsAt(timeMs + earlyMs) >= turns + 1 };
  },
});
