/** Which tables a backup covers. They are read from what the migrations make, so a new one cannot be forgotten. */
import { Kysely, sql } from "kysely";
import type { AnyTables } from "../as-it-is.ts";
import { migrate } from "../migrations.ts";
import { connectSqlite } from "../sqlite-direct.ts";

/** A saved party is of no use an hour later. A restore empties these. */
export const LEFT_OUT: readonly string[] = ["parties"];

const PAGE_ROWS = 200;

export interface Table {
  name: string;
  key: string[];
  /** The tables that its foreign keys point to. */
  parents: string[];
}

export interface Page {
  table: string;
  rows: Record<string, unknown>[];
}

/** An empty database as these migrations leave it, or as all do. SQLite deletes it when it closes. */
export async function scratchDatabase(migrations?: readonly string[]): Promise<Kysely<AnyTables>> {
  const db = new Kysely<AnyTables>({ dialect: connectSqlite("") });
  await migrate(db, migrations);
  return db;
}

/** Each table comes after its parents, so rows can be inserted in this order. */
export async function tablesAfter(migrations?: readonly string[]): Promise<Table[]> {
  await using db = await scratchDatabase(migrations);
  const names = async (query: ReturnType<typeof sql<{ name: string }>>): Promise<string[]> =>
    (await query.execute(db)).rows.map(({ name }) => name);
  const waiting = new Map<string, Table>();
  for (const { name } of await db.introspection.getTables()) {
    const key = await names(sql`select name from pragma_table_info(${name}) where pk > 0 order by pk`);
    if (key.length === 0) throw new Error(`The table ${name} needs a primary key to be backed up.`);
    const parents = await names(sql`select "table" as name from pragma_foreign_key_list(${name})`);
    waiting.set(name, { name, key, parents });
  }

  const ordered: Table[] = [];
  while (waiting.size > 0) {
    const next = [...waiting.values()].find(({ parents }) => !parents.some((parent) => waiting.has(parent)));
    if (!next) throw new Error(`Foreign keys go in a circle among ${[...waiting.keys()].join(", ")}.`);
    ordered.push(next);
    waiting.delete(next.name);
  }
  return ordered;
}

/** Every row that a backup holds, a few at a time, so that no database is too large for memory. */
export async function* pagesOf(db: Kysely<AnyTables>, tables: readonly Table[]): AsyncGenerator<Page> {
  for (const { name: table, key } of tables.filter(({ name }) => !LEFT_OUT.includes(name))) {
    const columns = sql.join(key.map((column) => sql.id(column)));
    const first = db.selectFrom(table).selectAll().orderBy(columns).limit(PAGE_ROWS);
    let rows = await first.execute();
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      yield { table, rows };
      const after = sql.join(key.map((column) => last[column]));
      rows = await first.where(sql<boolean>`(${columns}) > (${after})`).execute();
    }
  }
}
