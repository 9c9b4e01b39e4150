import type { ColumnFormat } from "../games/game.ts";

/**
 * How a field travels: a number in steps of this size (±32,767 of them), one word from this list, or `Boolean`.
 * A number with a step below 1 is blended between frames.
 */
type Format = ColumnFormat | BooleanConstructor;
export type Columns = Record<string, Format>;

/** The fields as a face gets them. */
export type ValuesOf<C extends Columns> = {
  -readonly [Name in keyof C]: C[Name] extends readonly (infer Word)[]
    ? Word
    : C[Name] extends number
      ? number
      : boolean;
};

export function wireFormats(columns: Columns): Record<string, ColumnFormat> {
  const formats = Object.entries(columns).map(([name, format]) => [name, typeof format === "function" ? 1 : format]);
  return Object.fromEntries(formats);
}

/** Copies the fields into a row as they are, so that `checkedRows` can name one that is missing or wrong. */
export function pack(row: Record<string, unknown>, columns: Columns, state: object): void {
  for (const name in columns) {
    const value: unknown = Reflect.get(state, name);
    row[name] = typeof value === "boolean" && columns[name] === Boolean ? Number(value) : value;
  }
}

export function unpack<C extends Columns>(row: Record<string, unknown>, columns: C): ValuesOf<C> {
  const values: Record<string, unknown> = {};
  for (const name in columns) values[name] = columns[name] === Boolean ? row[name] === 1 : row[name];
  return values as ValuesOf<C>;
}
