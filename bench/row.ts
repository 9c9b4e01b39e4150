export interface Row {
  work: string;
  measured: string;
  target?: string;
  isMet?: boolean;
}

export const figure = (value: number, unit: string): string =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`.trim();

/** `why` says where a limit comes from, when it follows from a baseline. */
export function atMost(work: string, value: number, limit: number, unit: string, why?: string): Row {
  const target = `at most ${figure(limit, unit)}${why ? ` (${why})` : ""}`;
  return { work, measured: figure(value, unit), target, isMet: value <= limit };
}

/** Markdown, lined up so that it reads in a terminal too. */
export function table(rows: Row[]): string {
  const verdict = (isMet?: boolean): string => (isMet === undefined ? "" : isMet ? "yes" : "NO");
  const head = ["Work", "Measured", "Target", "Met"];
  const body = rows.map(({ work, measured, target = "", isMet }) => [work, measured, target, verdict(isMet)]);
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
