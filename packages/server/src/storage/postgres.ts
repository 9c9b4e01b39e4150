import { type Dialect, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import { migrate } from "./migrations.ts";

const MAX_CONNECTIONS = 5;
const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string, log: Logger): Promise<{ dialect: Dialect; migrated: string[] }> {
  const connect = (limits: pg.PoolConfig): Dialect => {
    const pool = new pg.Pool({
      connectionString: url,
      max: MAX_CONNECTIONS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      ...limits,
    });
    // An "error" event that nobody hears ends the process, and the pool listens only to its idle connections.
    pool.on("connect", (client) => client.on("error", ({ message }) => log.warn(`PostgreSQL: ${message}`)));
    pool.on("error", () => {});
    return new PostgresDialect({ pool });
  };

  // A migration, or the wait for another process's, may take longer than any query should.
  const migrating = new Kysely({ dialect: connect({}) });
  const migrated = await migrate(migrating).finally(() => migrating.destroy());
  const dialect = connect({
    query_timeout: QUERY_TIMEOUT_MS,
    // A machine that vanishes in mid-save would otherwise keep its world's row locked for hours.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
  });
  return { dialect, migrated };
}
