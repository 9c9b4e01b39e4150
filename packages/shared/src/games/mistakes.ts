/** A maker's mistakes, caught where they are made. The wire would swallow each of them without a sound. */
import type { ColumnFormat, Game, PlayerRow } from "./game.ts";

/** Its message is for the maker, and holds nothing secret. */
export class GameMistake extends Error {
  override name = "GameMistake";

  constructor(gameId: string, cause: string) {
    super(`The game "${gameId}" ${cause}.`);
  }
}

const MOST_STEPS = 32_767;

const fits = (value: unknown, format: ColumnFormat): boolean =>
  typeof format === "number"
    ? typeof value === "number" && Math.abs(Math.round(value / format)) <= MOST_STEPS
    : format.includes(value as string);

function holds(format: ColumnFormat): string {
  if (typeof format !== "number") return `only ${format.join(", ")}`;
  return `numbers up to ±${Number((MOST_STEPS * format).toPrecision(12))} in steps of ${format}`;
}

/** Gives the rows back, once sure that they will arrive as they are. */
export function checkedRows({ id, sync: { columns, ownFields } }: Game, rows: PlayerRow[]): PlayerRow[] {
  for (const row of rows) {
    for (const name in columns) {
      const format = columns[name] as ColumnFormat;
      if (fits(row[name], format)) continue;
      if (row[name] === undefined) throw new GameMistake(id, `has a column "${name}", but no value of that name`);
      throw new GameMistake(id, `put ${row[name]} in its column "${name}", which holds ${holds(format)}`);
    }
    for (const name in row) {
      if (name in columns || name === "playerId" || ownFields?.includes(name)) continue;
      throw new GameMistake(id, `sent "${name}", which is not one of its columns`);
    }
  }
  return rows;
}
