import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newStore, onEachEngine } from "../../../test/databases.ts";
import { newIsland, post, register } from "../../../test/islands.ts";
import { postgresMissing, startPostgres } from "../../../test/postgres.ts";
import { startTestServer, temporaryFolder } from "../../../test/test-server.ts";
import { lookAt } from "../as-it-is.ts";
import { LEASE_MS } from "../lease.ts";
import { isoDate } from "../tables.ts";
import { backUp, writeSnapshot } from "./back-up.ts";
import { writeBackup } from "./backup-file.ts";
import { LEFT_OUT, tablesAfter } from "./layout.ts";
import { restore } from "./restore.ts";

const NOW_MS = Date.UTC(2030, 0, 1);
const FIRST = ["001-accounts-and-worlds"];
const ANN = { email: "ann@example.com", password: "correct horse" };
/** A column of any other type must first be shown to survive JSON and the other engine. */
const SAMPLES = { text: 'Île "🐚"\n\u2028\\', integer: 2 ** 31 - 1, bigint: 2 ** 40, "double precision": 0.1 + 0.2 };

const placeOf = ({ dataDir, databaseUrl }) => ({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
const newFile = () => join(temporaryFolder(), "romp.backup");
const account = (id) => ({ id, email: `${id}@example.com`, password_hash: "x", created_at: "2026" });
const restoreInto = (store, file, options = {}) =>
  restore(placeOf(store), file, { replace: false, wallMs: NOW_MS, ...options });
const accountsIn = (store) =>
  lookAt(placeOf(store), async (db) => (await db.selectFrom("accounts").select("id").execute()).map(({ id }) => id));
const rewrite = (file, change) => writeFileSync(file, gzipSync(change(String(gunzipSync(readFileSync(file))))));

async function backupOf(store) {
  const file = newFile();
  await backUp(placeOf(store), file, NOW_MS);
  return file;
}

async function holding(store, ...ids) {
  const db = await store.open();
  await db.insertInto("accounts").values(ids.map(account)).execute();
  await db.destroy();
  return store;
}

/** One row in every table that the migrations make. Keys match, since a type always gets the same value. */
async function fillEveryTable(db) {
  const described = await (await newStore().open()).introspection.getTables();
  for (const { name } of await tablesAfter()) {
    const { columns } = described.find((table) => table.name === name);
    for (const { dataType } of columns) expect(Object.keys(SAMPLES)).toContain(dataType.toLowerCase());
    const row = Object.fromEntries(columns.map((column) => [column.name, SAMPLES[column.dataType.toLowerCase()]]));
    // A profile belongs to a room or a device, and not to both.
    await db
      .insertInto(name)
      .values(name === "profiles" ? { ...row, device_key: null } : row)
      .execute();
  }
}

/** By the database's own list of tables. PostgreSQL gives a bigint as text. */
async function everythingIn(db) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = JSON.parse(JSON.stringify(rows, (_, value) => (typeof value === "number" ? String(value) : value)));
  }
  return tables;
}

async function expectEveryTableToArrive(from, to) {
  const source = await from.open();
  await fillEveryTable(source);
  await restoreInto(to, await backupOf(from));
  const expected = await everythingIn(source);
  for (const rows of Object.values(expected)) expect(rows).toHaveLength(1);
  for (const name of LEFT_OUT) expected[name] &&= [];
  Object.assign(expected.worlds[0], { lease_id: null, lease_session_id: null, lease_until: null });
  expected.rooms[0].session_id = null;
  expect(await everythingIn(await to.open())).toEqual(expected);
}

describe.skipIf(postgresMissing)("between engines", { tags: "database" }, () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  test("every table goes from SQLite to PostgreSQL", async () =>
    expectEveryTableToArrive(newStore(), newStore(await postgres.createDatabase())));
  test("every table goes from PostgreSQL to SQLite", async () =>
    expectEveryTableToArrive(newStore(await postgres.createDatabase()), newStore()));
});

onEachEngine(({ engine, createStore }) => {
  test("every table is restored, with nothing leased", async () =>
    expectEveryTableToArrive(await createStore(), await createStore()));

  test("a world that is open is backed up, but not restored over until its server has stopped", async () => {
    const store = await createStore();
    const server = await startTestServer(placeOf(store));
    const opening = await newIsland(server, await register(server));
    await server.display("ws", opening);
    const file = await backupOf(store);
    const during = { replace: true, wallMs: server.clock.wallMs() + LEASE_MS / 2 };
    await expect(restoreInto(store, file, during)).rejects.toThrow(/^Romp is running.*Nothing was changed/);
    await server.stop();

    await restoreInto(store, file, during);
    const again = await startTestServer(placeOf(store));
    expect((await again.display("ws", opening)).lobby.worldName).toBe("Atoll");
  });

  test("a saved party is ended by a restore, unless a process on PostgreSQL still holds it", async () => {
    const store = await holding(await createStore(), "ann");
    const [db, file] = [await store.open(), await backupOf(store)];
    const party = { id: "p", code: "1234", data: "{}", holder: "h", held_until: isoDate(NOW_MS + 1) };
    await db.insertInto("parties").values(party).execute();
    if (engine === "postgres") await expect(restoreInto(store, file)).rejects.toThrow(/^Romp is running/);
    await restoreInto(store, file, { replace: true, wallMs: NOW_MS + 1 });
    expect(await db.selectFrom("parties").select("id").execute()).toEqual([]);
  });

  test("a backup is one moment, whatever is written meanwhile", async () => {
    const ids = Array.from({ length: 450 }, (_, index) => `${index % 2 ? "A" : "a"}-${index}`);
    const [store, target, file] = [await holding(await createStore(), ...ids), newStore(), newFile()];
    await lookAt(placeOf(store), async (snapshot, migrations) => {
      await store.run("delete from accounts");
      await writeSnapshot(snapshot, migrations, file, NOW_MS);
    });
    await restoreInto(target, file);
    expect((await accountsIn(target)).sort()).toEqual(ids.sort());
  });

  test("backing up neither makes a database nor migrates one", async () => {
    const store = await createStore();
    await expect(backupOf(store)).rejects.toThrow(/^There is no Romp database at .*same DATA_DIR/);
    expect(readdirSync(store.dataDir)).toEqual([]);
    await store.run(readFileSync(new URL(`../../../test/formats/001.${engine}.sql`, import.meta.url), "utf8"));
    expect(await backUp(placeOf(store), newFile(), NOW_MS)).toEqual({ accounts: 1, worlds: 2, characters: 2 });
    expect(await lookAt(placeOf(store), async (_, migrations) => migrations)).toEqual(FIRST);
  });

  test("a backup of the first format restores into today's", async () => {
    const store = await createStore();
    await restoreInto(store, join(import.meta.dirname, "../../../test/formats/001.backup"));
    const server = await startTestServer(placeOf(store));
    const { worlds } = (await server.http("/worlds", await post(server, "/auth/login", ANN))).body;
    expect(worlds.map(({ name }) => name)).toEqual(["Never played", "Île aux Coquillages 🐚"]);
  });

  test("data is replaced only when asked, and can be had back", async () => {
    const [store, file] = [
      await holding(await createStore(), "now"),
      await backupOf(await holding(newStore(), "then")),
    ];
    await expect(restoreInto(store, file)).rejects.toThrow(/already holds data.*--replace/);
    expect(await accountsIn(store)).toEqual(["now"]);
    const { kept } = await restoreInto(store, file, { replace: true });
    expect(await accountsIn(store)).toEqual(["then"]);
    await restoreInto(store, kept, { replace: true });
    expect(await accountsIn(store)).toEqual(["now"]);
  });

  test("a restore that fails half-way leaves the data as it was", async () => {
    const store = await holding(await createStore(), "now");
    await store.run("create unique index in_the_way on accounts (password_hash)");
    const file = await backupOf(await holding(newStore(), "one", "two"));
    await expect(restoreInto(store, file, { replace: true })).rejects.toThrow(/unique.*Nothing was replaced/is);
    expect(await accountsIn(store)).toEqual(["now"]);
  });
});

test("a backup that is cut short or altered anywhere is refused before a database is made", async () => {
  const file = await backupOf(await holding(newStore(), "ann"));
  const [good, store] = [readFileSync(file), newStore()];
  // The first ten bytes are gzip's own, and mostly mean nothing.
  for (let at = 10; at < good.length; at += 13) {
    for (const bad of [good.subarray(0, at), good.with(at, good[at] ^ 1)]) {
      writeFileSync(file, bad);
      await expect(restoreInto(store, file)).rejects.toThrow(/is (damaged|not a backup).*Nothing was changed/);
    }
  }
  expect(readdirSync(store.dataDir)).toEqual([]);
});

test.each([
  ["a newer migration", (text) => text.replace('"001-', '"999-future","001-'), /newer Romp \(migration "999-future"/],
  ["a newer format", (text) => text.replace('"format":1', '"format":2'), /newer Romp \(format 2\). Upgrade/],
  ["a missing page", (text) => text.split("\n").toSpliced(1, 1).join("\n"), /damaged \(some of it is missing/],
  ["an unknown column", (text) => text.replace('"email"', '"mail"'), /is damaged/],
  ["something else in it", () => "A shopping list", /is not a backup/],
])("a backup with %s is refused", async (_, change, message) => {
  const [store, file] = [await holding(newStore(), "now"), await backupOf(await holding(newStore(), "then"))];
  rewrite(file, change);
  await expect(restoreInto(store, file, { replace: true })).rejects.toThrow(message);
  expect(await accountsIn(store)).toEqual(["now"]);
  expect(readdirSync(store.dataDir)).toEqual(["romp.sqlite"]);
});

test("a backup is private, replaces only a backup, and does that only once it is whole", async () => {
  const store = await holding(newStore(), "ann");
  const file = await backupOf(store);
  await backUp(placeOf(store), file, NOW_MS + 1);
  const good = readFileSync(file);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);

  async function* failing() {
    yield { table: "accounts", rows: [account("half")] };
    throw new Error("The database went away");
  }
  await expect(writeBackup(file, { madeAt: "", migrations: FIRST }, failing())).rejects.toThrow("went away");
  expect(readFileSync(file)).toEqual(good);
  expect(readdirSync(dirname(file))).toEqual(["romp.backup"]);

  const backUpTo = (path) => backUp(placeOf(store), path, NOW_MS);
  await expect(backUpTo(store.file)).rejects.toThrow("exists and is not a Romp backup");
  await expect(backUpTo(store.dataDir)).rejects.toThrow("is a folder");
  await expect(backUpTo(join(store.dataDir, "absent/a"))).rejects.toThrow("there is no folder");
  expect(await accountsIn(store)).toEqual(["ann"]);
});

test("a damaged SQLite file is not backed up, and a restore keeps it aside", async () => {
  const store = await holding(newStore(), "ann");
  const file = await backupOf(store);
  const damaged = readFileSync(store.file).fill(7, 4096, 8192);
  writeFileSync(store.file, damaged);
  await expect(backUp(placeOf(store), file, NOW_MS)).rejects.toThrow(/Cannot read the database/);
  await expect(restoreInto(store, file)).rejects.toThrow(/Add --replace to move it aside/);
  const { kept } = await restoreInto(store, file, { replace: true });
  expect(readFileSync(join(kept, "romp.sqlite")).equals(damaged)).toBe(true);
  expect(await accountsIn(store)).toEqual(["ann"]);
});

test("rows that a deletion by hand left behind are counted, and spoil nothing", async () => {
  const [store, target] = [await holding(newStore(), "ann"), newStore()];
  await store.run(`pragma foreign_keys = OFF;
    insert into worlds (id, owner_id, name, seed, created_at, data) values ('w', 'gone', 'Lost', 1, '2026', 'null');
    insert into characters values ('w', 'c', '{}', '2026')`);
  expect((await restoreInto(target, await backupOf(store))).orphans).toBe(2);
  expect(await accountsIn(target)).toEqual(["ann"]);
});

test("the secret that signs sign-ins is not in a backup, and a restore leaves it alone", async () => {
  const store = await holding(newStore(), "ann");
  const secretFile = join(store.dataDir, "jwt-secret");
  writeFileSync(secretFile, "only-here");
  const file = await backupOf(store);
  expect(String(gunzipSync(readFileSync(file)))).not.toContain("only-here");
  await restoreInto(store, file, { replace: true });
  expect(readFileSync(secretFile, "utf8")).toBe("only-here");
});
