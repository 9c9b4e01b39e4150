import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { pino } from "pino";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { openDatabase } from "../src/storage/database.ts";
import { postgresMissing, runSql, startPostgres } from "./postgres.ts";

export const silentLog = pino({ level: "silent" });

/** An empty place for a database, which lasts until the test ends. With no URL it is SQLite. */
export function newStore(databaseUrl?: string) {
  const dataDir = mkdtempSync(join(tmpdir(), "romp-data-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  const file = join(dataDir, "romp.sqlite");
  /** Runs statements as another program would. */
  async function run(text) {
    if (databaseUrl) return runSql(databaseUrl, text);
    using database = new DatabaseSync(file, { timeout: 5000 });
    database.exec(text);
  }
  return {
    dataDir,
    databaseUrl,
    file,
    run,
    async open() {
      const db = await openDatabase({ dataDir, databaseUrl, log: silentLog });
      onTestFinished(() => db.destroy());
      return db;
    },
    /** Makes a save fail half-way: after the world is written, and before its characters are. */
    breakSaves: () => run("alter table characters rename to characters_away"),
    mendSaves: () => run("alter table characters_away rename to characters"),
  };
}

/** Declares the tests once for each engine. `postgres()` is for those that only make sense on PostgreSQL. */
export function onEachEngine(declare) {
  describe("on SQLite", () => declare({ engine: "sqlite", createStore: async () => newStore() }));
  describe.skipIf(postgresMissing)("on PostgreSQL", { tags: "database" }, () => {
    let postgres = null;
    beforeAll(async () => {
      postgres = await startPostgres();
    });
    afterAll(() => postgres?.stop());
    declare({
      engine: "postgres",
      createStore: async () => newStore(await postgres.createDatabase()),
      postgres: () => postgres,
    });
  });
}
