import { row, sectioned } from "../eval/table.ts";
import type { Delay } from "./delay.ts";
import { RIGHT_WHEN, type Score } from "./score.ts";

export interface Result {
  file: string;
  label: string;
  score: Score;
  delays: Delay[];
}

function isRight({ label, score }: Result): boolean {
  return RIGHT_WHEN.get(label)?.(score) ?? false;
}

function tally(name: string, results: readonly Result[]): string {
  return row(name, results.length, results.filter(isRight).length);
}

function medianAndWorst(values: number[]): number[] {
  const sorted = values.map(Math.round).sort((first, second) => first - second);
  return [sorted[Math.floor(sorted.length / 2)] ?? 0, sorted.at(-1) ?? 0];
}

/** The table by label, the delays, and each clip that was wrong or could not be judged. */
export function report(results: readonly Result[]): string {
  const judged = results.filter(({ label }) => RIGHT_WHEN.has(label));
  const jumps = results.filter(({ label }) => label === "jump");
  const delays = Map.groupBy(
    results.flatMap((result) => result.delays),
    ({ measure }) => measure,
  );
  const sections = [
    [
      row("label", "clips", "right"),
      ...[...Map.groupBy(judged, ({ label }) => label)].map(([label, group]) => tally(label, group)),
      tally("all", judged),
    ],
    jumps.length > 0
      ? [row("jump clips with a duck", jumps.length, jumps.filter(({ score }) => score.ducks > 0).length)]
      : [],
    [
      ...(delays.size > 0 ? [row("delay", "median frames", "worst frames", "median ms", "worst ms")] : []),
      ...[...delays].map(([measure, group]) =>
        row(
          measure,
          ...medianAndWorst(group.map(({ frames }) => frames)),
          ...medianAndWorst(group.map(({ ms }) => ms)),
        ),
      ),
    ],
    results
      .filter((result) => !isRight(result))
      .map(({ file, label, score }) =>
        RIGHT_WHEN.has(label)
          ? `wrong: ${file} ${JSON.stringify(score)}`
          : `not judged: ${file} is labelled "${label}"`,
      ),
  ];
  return sectioned(sections);
}
