import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { migrate } from "./migrations.ts";

const MAX_CONNECTIONS = 5;
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;
/** Kysely's own number, so that this waits for an earlier version of Romp too. */
const MIGRATION_LOCK = 3853314791062309107n;

/** Our driver reads `sslmode` differently from psql, so an address that works there can fail here. */
const TLS_CURES: [sign: RegExp, cure: string][] = [
  [
    /certificate/i,
    "Unlike psql, Romp checks the database's certificate even with sslmode=require. Add sslrootcert=FILE to " +
      "DATABASE_URL, naming your provider's CA certificate, or use sslmode=no-verify to encrypt without checking.",
  ],
  [/does not support SSL/, "Romp never falls back to no encryption. To go without, use sslmode=disable."],
  [/no encryption|SSL off|SSL.* required/i, "If the database takes only TLS, add sslmode=require to DATABASE_URL."],
];

/** A machine that vanishes in mid-save would otherwise keep its world's row locked for hours. */
class IdleLimitedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings);
    await connection.executeQuery(
      CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`),
    );
  }
}

/** Kysely's lock belongs to the connection, so `migrateAlone` takes one that ends with the transaction. */
class LocklessAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/**
 * Nothing here is a start-up parameter or outlasts a transaction: a pooler such as PgBouncer refuses the first, and
 * may give each transaction a different connection.
 */
export function connectPostgres(url: string, log: Logger, limits: pg.PoolConfig = {}): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    ...limits,
  });
  // An "error" event that nobody hears ends the process, and the pool listens only to its idle connections.
  pool.on("connect", (client) => client.on("error", ({ message }) => log.warn(`PostgreSQL: ${message}`)));
  pool.on("error", () => {});
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new IdleLimitedDriver({ pool }),
    createAdapter: () => new LocklessAdapter(),
  });
}

export function withTlsCure(cause: Error): never {
  const cure = TLS_CURES.find(([sign]) => sign.test(cause.message))?.[1];
  throw cure ? new Error(`${cause.message}\n${cure}`, { cause }) : cause;
}

export async function openPostgres(url: string, log: Logger): Promise<{ dialect: Dialect; migrated: string[] }> {
  // A migration, or the wait for another process's, may take longer than any query should.
  const migrated = await migrateAlone(connectPostgres(url, log)).catch(withTlsCure);
  return { dialect: connectPostgres(url, log, { query_timeout: QUERY_TIMEOUT_MS }), migrated };
}

async function migrateAlone(dialect: Dialect): Promise<string[]> {
  await using db = new Kysely({ dialect });
  // Under a stricter level, a process that had waited for the lock would not see the tables made meanwhile.
  return await db
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(transaction);
      return migrate(transaction);
    });
}
