import { defineGame, event } from "../../kit/index.ts";
import { type Pass, planPasses, TIDE_MS } from "./passes.ts";
import { words } from "./words.ts";

/** A move counts from this long before the rope passes, or from this share of a quick turn… */
const EARLY = { ms: 520, share: 0.45 };
/** …until this long after, which forgives a body and a late TV. */
const LATE_MS = 270;
/** A move this soon after the same one is flailing, and does nothing. */
const RECOVERY_MS = 480;
/** At the gentler pace a trip costs one scoop and not all, and a scoop takes this many skips. */
const GENTLE_SKIPS_PER_SCOOP = 3;
const SKIPS_PER_SCOOP = 4;
const MOST_SCOOPS = 4;
const LONG_AGO_MS = -10_000;
const MOVES = ["duck", "jump"] as const;

const opensAtMs = ({ atMs, turnMs }: Pass): number => atMs - Math.min(EARLY.ms, EARLY.share * turnMs);

export default defineGame({
  id: "skipping",
  words,
  players: { min: 1, max: 40 },
  moves: ["jump", "duck"],
  effort: "tiring",
  sideBySide: true,
  seconds: 60,
  /** `swinging` counts the passes gone by, and `judging` those past forgiving. */
  setup: ({ random }) => ({ passes: planPasses(random), swinging: 0, judging: 0 }),
  player: () => ({
    points: 0,
    scoops: 1,
    streak: 0,
    /** The passes that they have cleared or tripped on. */
    judged: 0,
    hasTripped: false,
    triedAtMs: { jump: LONG_AGO_MS, duck: LONG_AGO_MS },
    madeAtMs: { jump: LONG_AGO_MS, duck: LONG_AGO_MS },
  }),
  columns: { points: 1, scoops: 1 },
  events: { swished: event(), cleared: event<{ points: number }>(), scooped: event(), tripped: event() },
  step(game, { players, timeMs, emit }) {
    const pass = game.passes[game.judging];
    if (!pass) return;
    const [hasPassed, isTooLate] = [timeMs >= pass.atMs, timeMs >= pass.atMs + LATE_MS];
    if (hasPassed && game.swinging === game.judging) {
      game.swinging++;
      emit({ type: "swished" });
    }
    for (const player of players) {
      const { id: playerId, input, triedAtMs, madeAtMs } = player;
      for (const move of MOVES) {
        if (!input[move]) continue;
        if (timeMs - triedAtMs[move] >= RECOVERY_MS) madeAtMs[move] = timeMs;
        triedAtMs[move] = timeMs;
      }
      if (!hasPassed || player.judged > game.judging) continue;
      // A body crouches to jump, so a duck never spoils a jump. A jump into a high rope is a jump into it.
      const isTangled = pass.move === "duck" && madeAtMs.jump >= opensAtMs(pass);
      const isClear = !isTangled && madeAtMs[pass.move] >= opensAtMs(pass);
      if (!isClear && !isTangled && !isTooLate) continue;
      player.judged++;
      player.hasTripped = !isClear;
      if (!isClear) {
        Object.assign(player, { streak: 0, scoops: player.isGentle ? Math.max(1, player.scoops - 1) : 1 });
        emit({ type: "tripped", playerId });
        continue;
      }
      const points = player.scoops * (timeMs >= TIDE_MS ? 2 : 1);
      player.points += points;
      emit({ type: "cleared", playerId, points });
      if (
        ++player.streak % (player.isGentle ? GENTLE_SKIPS_PER_SCOOP : SKIPS_PER_SCOOP) > 0 ||
        player.scoops === MOST_SCOOPS
      )
        continue;
      player.scoops++;
      emit({ type: "scooped", playerId });
    }
    if (isTooLate) game.judging++;
  },
  view: ({ passes, swinging }) => ({
    pass: passes[swinging] ?? null,
    before: passes[swinging - 1]?.move ?? "jump",
  }),
  own: ({ scoops, hasTripped, judged }) => ({ scoops, hasTripped, hasBegun: judged > 0 }),
  score: ({ points }) => points,
  bot({ passes, judging }, { timeMs, skill, luck }) {
    const pass = passes[judging];
    if (!pass) return {};
    const slips = (key: number, share: number): boolean => luck(judging, key) < share * (1 - skill);
    // Only a short hang fools anyone into moving when the rope would have come.
    const isTeased = judging > 0 && pass.atMs - pass.fromMs < 2.5 * pass.turnMs && slips(1, 0.6);
    const expectedMs = isTeased ? pass.fromMs + pass.turnMs : pass.atMs;
    const offMs = slips(2, 180 / pass.turnMs) ? 500 : 240 * (luck(judging, 3) - 0.5);
    const move = slips(4, 0.35) ? "jump" : pass.move;
    const sinceMs = timeMs - (expectedMs - 150 + offMs);
    return { [move]: sinceMs >= 0 && sinceMs < 100 };
  },
});
