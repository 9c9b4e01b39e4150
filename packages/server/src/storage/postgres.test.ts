import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { newStore } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { pgBouncerMissing, startPgBouncer } from "../../test/pgbouncer.ts";
import { runSql, startPostgres } from "../../test/postgres.ts";
import { startTestServer, temporaryFolder } from "../../test/test-server.ts";
import { ownCertificate } from "../network/own-certificate.ts";

describe.skipIf(pgBouncerMissing)("a hosted PostgreSQL", { tags: "database" }, () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  const open = (url) => newStore(url).open();
  const accountsAt = async (url) => (await open(url)).selectFrom("accounts").selectAll().execute();

  test.each(["session", "transaction"])("behind PgBouncer in %s mode, a world is saved and reopens", async (mode) => {
    const DATABASE_URL = await startPgBouncer(await postgres.createDatabase(), { pool_mode: mode });
    const env = { DATABASE_URL, DATA_DIR: temporaryFolder() };
    const first = await startTestServer(env);
    expect((await first.http("/health")).status).toBe(200);
    const island = await newIsland(first, await register(first));
    const visit = async (server) => server.phone(await server.display("ws", island), "ws", { deviceId: "pip" });
    const guest = await visit(first);
    const tile = await buildLantern(first, guest, (await dropIn(guest)).own);
    await first.stop();
    expect((await dropIn(await visit(await startTestServer(env)))).built.lantern).toContain(tile);
  });

  test("processes that start at once leave no lock or setting on a pooler's connections", async () => {
    const direct = await postgres.createDatabase();
    const url = await startPgBouncer(direct, { pool_mode: "transaction", server_round_robin: 1, default_pool_size: 3 });
    const [db] = await Promise.all([url, url, url, url].map(open));
    expect((await runSql(direct, "select * from pg_locks where locktype = 'advisory'")).rows).toEqual([]);

    const idleLimit = async (on) => (await sql`show idle_in_transaction_session_timeout`.execute(on)).rows;
    expect(await db.transaction().execute(idleLimit)).toEqual([{ idle_in_transaction_session_timeout: "10s" }]);
    expect(await idleLimit(db)).toEqual([{ idle_in_transaction_session_timeout: "0" }]);
  });

  test("each way that TLS is refused names a cure, and the cure works", async () => {
    const plain = await postgres.createDatabase();
    await expect(open(`${plain}?sslmode=prefer`)).rejects.toThrow(/does not support SSL.*sslmode=disable/s);
    expect(await accountsAt(`${plain}?sslmode=disable`)).toEqual([]);

    const folder = temporaryFolder();
    const { keyPem, chainPem, root } = await ownCertificate(folder, ["localhost", "127.0.0.1"], Date.now());
    const authority = join(folder, "ca.pem");
    writeFileSync(authority, root.toString());
    const tls = { client_tls_sslmode: "require", client_tls_key_file: "key", client_tls_cert_file: "chain" };
    const url = await startPgBouncer(plain, tls, { key: keyPem, chain: chainPem });
    await expect(open(url)).rejects.toThrow(/SSL required.*add sslmode=require/s);
    await expect(open(`${url}?sslmode=require`)).rejects.toThrow(/self-signed.*sslrootcert=FILE.*sslmode=no-verify/s);
    expect(await accountsAt(`${url}?sslmode=require&sslrootcert=${authority}`)).toEqual([]);
    expect(await accountsAt(`${url}?sslmode=no-verify`)).toEqual([]);
  });
});
