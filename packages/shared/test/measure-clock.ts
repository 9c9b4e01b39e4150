/** How near its time a Cup by the clock ends, and what fills it: the real rules and games, on a simulated clock. */
import { parseArgs } from "node:util";
import { CLOCK_MINUTES } from "../src/protocol/clock.ts";
import { ClockTable } from "./clock-table.ts";

const { values } = parseArgs({ options: { seeds: { type: "string", default: "4" } } });
const PARTY_SIZES = [0, 1, 4, 8, 30];
/** People move as these bots do, in turn. A quarter stand still, which makes some games last longer. */
const SKILLS = ["easy", "normal", "hard", undefined];

function measure(minutes: number, people: number, seed: number): Record<string, number> {
  const table = new ClockTable({ people, seed, plan: { minutes, together: true } });
  const skills = Object.fromEntries(
    table.ids.map((id: string, n: number) => [id, SKILLS[(n + seed) % (people > 1 ? 4 : 3)]]),
  );
  table.host("start_game");
  table.playUntil("finale", skills);
  const stages: { stage: string; atMs: number }[] = table.stages;
  const spans = stages.map(({ stage, atMs }, n) => ({ stage, seconds: ((stages[n + 1]?.atMs ?? atMs) - atMs) / 1000 }));
  const secondsIn = (wanted: string): number =>
    spans.reduce((sum, { stage, seconds }) => sum + (stage === wanted ? seconds : 0), 0);
  const { stars = 0, goal = 0 } = table.clock ?? {};
  return {
    "early (s)": 60 * minutes - table.nowMs / 1000,
    games: table.gamesPlayed.length,
    "in games (%)": (100 * secondsIn("round")) / (60 * minutes),
    "cool-down (s)": secondsIn("cool_down"),
    "of goal (%)": (100 * stars) / goal,
  };
}

const shown = (value = Number.NaN): string => value.toFixed(Math.abs(value) < 1 && value !== 0 ? 2 : 0);

/** The least, the median and the most. */
function spread(figures: number[]): string {
  const sorted = figures.toSorted((one, other) => one - other);
  return [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)].map(shown).join(" / ");
}

for (const minutes of CLOCK_MINUTES) {
  // About as much play at each length.
  const seeds = Math.ceil((Number(values.seeds) * 45) / minutes / 2);
  const runs = PARTY_SIZES.flatMap((people) =>
    Array.from({ length: seeds }, (_, n) => measure(minutes, people, n + 1)),
  );
  console.log(`${minutes} minutes, ${runs.length} runs`);
  for (const name of Object.keys(runs[0] ?? {}))
    console.log(`  ${name.padEnd(14)} ${spread(runs.map((run) => run[name] ?? Number.NaN))}`);
}
