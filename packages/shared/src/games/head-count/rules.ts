import { clamp, defineGame, event } from "../../kit/index.ts";
import { type Herd, LEVELS, levelOf, planHerd } from "./herds.ts";
import { words } from "./words.ts";

/** Long enough to read the options, raise an arm and hold it for a camera, on a late TV. */
export const QUICK_MS = 2400;
/** Once everyone has answered, this long is left for second thoughts. */
const SETTLE_MS = 700;
/** The big screen hears of an animal only just before it appears. */
const NOTICE_MS = 300;
const COUNT_S = 1.4;
/** At the gentler pace there is no hurry, and being out by one earns this much of a right answer. */
const GENTLE_SHARE = 0.75;
const NONE = -1;

const herdOf = (herds: Herd[], index: number): Herd => herds[index] ?? { dashes: [], answer: 0, lowest: 0 };

export default defineGame({
  id: "head-count",
  words,
  players: { min: 1, max: 40 },
  moves: ["choice"],
  effort: "restful",
  setup: ({ random }) => ({ herds: LEVELS.map((level) => planHerd(random, level)), counted: 0 }),
  player: () => ({ points: 0, guess: NONE, guessedMs: 0, hasGuessed: false, gain: 0 }),
  rounds: {
    count: LEVELS.length,
    stages: { rush: (index) => levelOf(index).seconds, ask: 4.3, count: COUNT_S, tell: 1.5 },
  },
  columns: { points: 1, hasGuessed: Boolean },
  events: {
    began: event(),
    guessed: event(),
    counted: event<{ count: number }>(),
    right: event<{ gain: number }>(),
    near: event(),
    wrong: event(),
  },
  step(game, { players, timeMs, round, emit, next }) {
    const { answer, lowest } = herdOf(game.herds, round.index);
    const elapsedMs = timeMs - round.fromMs;
    if (round.stage === "rush" && round.isNew) {
      game.counted = 0;
      for (const player of players) Object.assign(player, { guess: NONE, hasGuessed: false, gain: 0 });
      emit({ type: "began" });
    } else if (round.stage === "ask") {
      for (const player of players) {
        const { choice } = player.input;
        if (choice === null || lowest + choice === player.guess) continue;
        if (!player.hasGuessed) emit({ type: "guessed", playerId: player.id });
        Object.assign(player, { guess: lowest + choice, guessedMs: elapsedMs, hasGuessed: true });
      }
      if (players.every(({ hasGuessed, guessedMs }) => hasGuessed && elapsedMs - guessedMs >= SETTLE_MS)) next();
    } else if (round.stage === "count") {
      const due = Math.min(answer, (answer * elapsedMs) / (1000 * COUNT_S - 100));
      if (game.counted < due) emit({ type: "counted", count: ++game.counted });
    } else if (round.stage === "tell" && round.isNew) {
      for (const player of players) {
        const off = Math.abs(player.guess - answer);
        const { points } = levelOf(round.index);
        const isQuick = player.isGentle || player.guessedMs - player.delayMs <= QUICK_MS;
        const nearly = player.isGentle ? Math.round(GENTLE_SHARE * points) : 1;
        player.gain = off === 0 ? points + Number(isQuick) : off === 1 ? nearly : 0;
        player.points += player.gain;
        if (off === 0 || player.gain > 1) emit({ type: "right", playerId: player.id, gain: player.gain });
        else emit({ type: off === 1 ? "near" : "wrong", playerId: player.id });
      }
    }
  },
  view({ herds, counted }, { players, timeMs, round: { index, stage, fromMs } }) {
    const { dashes, lowest } = herdOf(herds, index);
    const soonMs = timeMs - fromMs + NOTICE_MS;
    const isOpen = stage === "count" || stage === "tell";
    return {
      dashes: stage === "rush" ? dashes.filter((dash) => dash.fromMs <= soonMs) : [],
      lowest: stage === "rush" ? null : lowest,
      counted: isOpen ? counted : 0,
      guesses: isOpen ? players.filter(({ hasGuessed }) => hasGuessed).map(({ seat, guess }) => ({ seat, guess })) : [],
    };
  },
  own({ guess, gain }, { herds }, { round }) {
    const { answer, lowest } = herdOf(herds, round.index);
    return {
      lowest: round.stage === "ask" ? lowest : null,
      outcome: round.stage === "tell" && !round.isNew ? { answer, gain, isRight: guess === answer } : null,
    };
  },
  score: ({ points }) => points,
  bot({ herds }, { timeMs, round: { index, stage, fromMs }, skill, luck }) {
    if (stage !== "ask" || timeMs - fromMs < 700 + (3400 - 2200 * skill) * luck(index, 1)) return {};
    const { answer, lowest } = herdOf(herds, index);
    const losesCount = luck(index, 2) < (1 - skill) * (0.55 + 0.15 * index);
    const slip = (luck(index, 3) < 0.5 ? -1 : 1) * (luck(index, 4) < 0.75 ? 1 : 2);
    return { choice: clamp(answer - lowest + (losesCount ? slip : 0), 0, 3) };
  },
});
