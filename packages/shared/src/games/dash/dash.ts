import type { Game, Tick } from "../../kit/index.ts";
import { BOT_STYLES, dashBot } from "./bot.ts";
import { buildCourse, COURSE_M, DIFFICULTIES } from "./course.ts";
import { DAILY, seedOfDay } from "./daily.ts";
import { cueObstacle, meetCoin, meetGround, meetObstacle } from "./encounters.ts";
import { SPLITS, takeSplits } from "./ghost.ts";
import { moveRunner } from "./motion.ts";
import { placeOf, rankRace } from "./ranking.ts";
import { moveOf, newRunner, type Race, type Runner, statusOf } from "./runner.ts";
import { type DashEvent, type DashRow, type DashScene, MOVES } from "./view.ts";
import { words } from "./words.ts";

const AFTER_WINNER_MS = 20_000;
/** Easy bots take a little under this. */
const USUAL_RACE_MS = 120_000;
const LONGEST_RACE_MS = 180_000;
/** Someone this near the line when time is up gets that much longer to cross it. */
const HOME_STRAIGHT_M = 60;
const HOME_STRAIGHT_MS = 20_000;
/** Someone who has stood still for this long is no longer waited for. */
const GIVEN_UP_MS = 5000;

/** Until when the race waits for this runner. Easy is for slow players, so there the winner starts no clock for them. */
function cutOffMs({ timeMs, winnerMs, difficulty }: Race, runner: Runner): number {
  const usualMs = Math.min(LONGEST_RACE_MS, (winnerMs ?? LONGEST_RACE_MS) + AFTER_WINNER_MS);
  if (timeMs - runner.movedAtMs >= GIVEN_UP_MS) return usualMs;
  const extraMs = runner.distanceM >= COURSE_M - HOME_STRAIGHT_M ? HOME_STRAIGHT_MS : 0;
  return (difficulty === "easy" ? LONGEST_RACE_MS : usualMs) + extraMs;
}

function run(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  moveRunner(runner, tick.inputOf(runner.playerId), race.timeMs, tick.dtMs);
  meetGround(race, runner, tick);
  cueObstacle(race, runner, tick);
  meetObstacle(race, runner, tick);
  meetCoin(race, runner, tick);
  if (runner.distanceM < COURSE_M) return;
  // The line is crossed part-way through a tick, and a photo finish turns on where.
  runner.finishMs = race.timeMs - (1000 * (runner.distanceM - COURSE_M)) / runner.speedMps;
  runner.distanceM = COURSE_M;
  race.winnerMs = Math.min(race.winnerMs ?? runner.finishMs, runner.finishMs);
}

function report(race: Race, runner: Runner, tick: Tick<DashEvent>): void {
  runner.place = placeOf(runner, race);
  if (runner.timing) takeSplits(runner.timing, runner, race.timeMs);
  if (runner.distanceM >= COURSE_M / 2) runner.halfwayPlace ??= runner.place;
  const { playerId, toldStatus: told } = runner;
  const status = statusOf(runner);
  const finishedNow = status.finishMs !== null && status.finishMs !== told?.finishMs;
  if (finishedNow) {
    tick.emit({ type: "finish", playerId, place: status.place, timeMs: status.finishMs ?? 0 }, "displays and player");
  }
  if (finishedNow || status.place !== told?.place || status.fuel !== told.fuel || status.coins !== told.coins) {
    runner.toldStatus = status;
    tick.emit({ type: "status", playerId, ...status }, "player");
  }
}

export const dash = {
  id: "dash",
  words,
  maxPlayers: 8,
  moves: ["run", "lane", "jump", "duck", "plank"],
  effort: "tiring",
  options: { difficulty: [...DIFFICULTIES, DAILY] },
  sync: { columns: { distance: 0.025, lane: 1, move: MOVES, fuel: 0.02, coins: 1, place: 1, boost: 1 }, hz: 15 },

  setup({ options, ...setup }): Race {
    const day = (options.difficulty === DAILY && setup.day) || null;
    const seed = day ? seedOfDay(day) : setup.seed;
    const difficulty = DIFFICULTIES.find((level) => level === options.difficulty) ?? DIFFICULTIES[0];
    const course = buildCourse(seed, difficulty);
    return { seed, difficulty, day, course, timeMs: 0, runners: [], winnerMs: null };
  },

  join(race, entrant): void {
    race.runners.push(newRunner(entrant));
  },

  leave(race, playerId): void {
    race.runners = race.runners.filter((runner) => runner.playerId !== playerId);
  },

  step(race, tick): void {
    race.timeMs += tick.dtMs;
    for (const runner of race.runners) if (runner.finishMs === null) run(race, runner, tick);
    for (const runner of race.runners) report(race, runner, tick);
  },

  rows(race): DashRow[] {
    return race.runners.map((runner) => ({
      playerId: runner.playerId,
      distance: runner.distanceM,
      lane: runner.lane,
      move: moveOf(runner, race.timeMs),
      fuel: runner.fuel,
      coins: runner.coins,
      place: runner.place,
      boost: runner.boostMs > 0 && runner.ground === "track" && runner.finishMs === null ? 1 : 0,
    }));
  },

  scene({ seed, difficulty, runners }, playerId): DashScene {
    const own = runners.find((runner) => runner.playerId === playerId);
    const scene = { seed, difficulty, status: own ? statusOf(own) : null };
    const ghosts = runners.flatMap(({ playerId, timing }) =>
      timing?.ghost.length === SPLITS ? { playerId, splits: timing.ghost } : [],
    );
    return playerId === null && ghosts.length > 0 ? { ...scene, ghosts } : scene;
  },

  bot: (race, playerId, skill, seed) => dashBot(race, playerId, BOT_STYLES[skill], seed),

  match: {
    lengthMs: (): number => USUAL_RACE_MS,
    isOver: (race): boolean =>
      race.runners.every((runner) => runner.finishMs !== null || race.timeMs >= cutOffMs(race, runner)),
    ranking: rankRace,
    bests: {
      isTimed: true,
      courses: ({ day, difficulty }) => [...(day ? [{ course: DAILY, edition: day }] : []), { course: difficulty }],
      markOf({ runners }, playerId) {
        const { finishMs, timing } = runners.find((runner) => runner.playerId === playerId) ?? {};
        // In hundredths, as it is shown, so that a new best never reads the same as the old.
        return finishMs ? { value: 10 * Math.round(Math.round(finishMs) / 10), ghost: timing?.splits } : null;
      },
    },
  },
} satisfies Game<Race, DashEvent>;
