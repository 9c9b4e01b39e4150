import { row, sectioned } from "../eval/table.ts";
import { RIGHT_WHEN, type Score } from "./score.ts";

interface Result {
  file: string;
  label: string;
  placement: string;
  score: Score;
}

const isRight = ({ label, score }: Result): boolean => RIGHT_WHEN.get(label)?.(score) ?? false;
const tally = (name: string, group: readonly Result[]): string => row(name, group.length, group.filter(isRight).length);

/** The tables by label and by placement, and each clip that was wrong or could not be judged. */
export function report(results: readonly Result[]): string {
  const judged = results.filter(({ label }) => RIGHT_WHEN.has(label));
  const tableBy = (field: "label" | "placement"): string[] => [
    row(field, "clips", "right"),
    ...[...Map.groupBy(judged, (result) => result[field])].map(([name, group]) => tally(name, group)),
  ];
  const faultOf = ({ file, label, score }: Result): string =>
    RIGHT_WHEN.has(label) ? `wrong: ${file} ${JSON.stringify(score)}` : `not judged: ${file} is labelled "${label}"`;
  return sectioned([
    [...tableBy("label"), tally("all", judged)],
    tableBy("placement"),
    results.filter((result) => !isRight(result)).map(faultOf),
  ]);
}
