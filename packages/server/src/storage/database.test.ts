import { execFile } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { newStore, onEachEngine } from "../../test/databases.ts";

const account = { id: "a", email: "a@example.com", password_hash: "x", created_at: "2026-01-01T00:00:00.000Z" };
const emailsIn = async (db) => (await db.selectFrom("accounts").select("email").execute()).map(({ email }) => email);

onEachEngine(({ engine, createStore, postgres }) => {
  test("what was written is there when the database is opened again", async () => {
    const store = await createStore();
    const db = await store.open();
    await db.insertInto("accounts").values(account).execute();
    await db.destroy();
    expect(await emailsIn(await store.open())).toEqual([account.email]);
  });

  test("processes that start at once migrate once between them", async () => {
    const { dataDir, databaseUrl } = await createStore();
    const script = `
      import { openDatabase } from ${JSON.stringify(new URL("database.ts", import.meta.url))};
      const log = { info: () => console.log("migrated"), warn() {} };
      process.stdin.resume().on("end", async () => {
        await (await openDatabase({ ...${JSON.stringify({ dataDir, databaseUrl })}, log })).destroy();
      });
      console.error("loaded");`;
    const runs = [1, 2, 3].map(() => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script]));
    await Promise.all(runs.map(({ child }) => new Promise((resolve) => child.stderr.once("data", resolve))));
    for (const { child } of runs) child.stdin.end();
    expect((await Promise.all(runs)).map(({ stdout }) => stdout).join("")).toBe("migrated\n");
  });

  test("a database from a newer version is refused and left as it is", async () => {
    const store = await createStore();
    const db = await store.open();
    await db.insertInto("accounts").values(account).execute();
    await store.run("insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')");
    await expect(store.open()).rejects.toThrow(/newer version of Romp \(migration "999-future"\).*Upgrade Romp/);
    expect(await emailsIn(db)).toEqual([account.email]);
  });

  test("a migration that fails half-way leaves nothing behind", async () => {
    const store = await createStore();
    await store.run("create table characters (in_the_way text)");
    await expect(store.open()).rejects.toThrow(/characters.* already exists/);
    await store.run("drop table characters");
    expect(await emailsIn(await store.open())).toEqual([]);
  });

  if (engine !== "postgres") return;

  test("the process outlives a restart of PostgreSQL, with connections idle and in a transaction", async () => {
    const db = await (await createStore()).open();
    const interrupted = db.transaction().execute(async (transaction) => {
      await transaction.insertInto("accounts").values(account).execute();
      await emailsIn(db);
      await postgres().halt();
    });
    await expect(interrupted).rejects.toThrow();
    await expect(emailsIn(db)).rejects.toThrow();
    await postgres().resume();
    expect(await emailsIn(db)).toEqual([]);
  });

  test("a database that cannot be opened is reported without its password", async () => {
    const url = `postgres://romp:hunter2@127.0.0.1:${postgres().port}/absent`;
    await expect(newStore(url).open()).rejects.toThrow(
      /^Cannot open the database at DATABASE_URL: database "absent" does not exist$/,
    );
  });
});

test("SQLite runs in WAL mode, in a file that only its user can read", async () => {
  const store = newStore();
  expect((await sql`pragma journal_mode`.execute(await store.open())).rows).toEqual([{ journal_mode: "wal" }]);
  if (process.platform !== "win32") expect(statSync(store.file).mode & 0o777).toBe(0o600);
});

test("a file that is not a database is named and left alone", async () => {
  const store = newStore();
  const text = "Not a database. ".repeat(100);
  writeFileSync(store.file, text);
  await expect(store.open()).rejects.toThrow(`Cannot open the database at ${store.file}: file is not a database`);
  expect(readFileSync(store.file, "utf8")).toBe(text);
});
