import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sql } from "kysely";
import { lookAt, type Place } from "../../storage/as-it-is.ts";
import { reasonOf } from "../../storage/database.ts";
import { MIGRATION_NAMES } from "../../storage/migrations.ts";
import { type Finding, ok, problem } from "./finding.ts";

const LEAST_FREE_BYTES = 20_000_000;
const REDIS_WAIT_MS = 3000;
const { R_OK, W_OK, X_OK } = constants;
/** A file that another user made, as `sudo romp` does, stops the next start. */
const NEEDED = {
  "romp.sqlite": R_OK | W_OK,
  "romp.sqlite-wal": R_OK | W_OK,
  "romp.sqlite-shm": R_OK | W_OK,
  "romp.lock": R_OK | W_OK,
  "jwt-secret": R_OK,
  "admin-password": R_OK,
};

function allows(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export function checkDataFolder({ DATA_DIR }: Place): Finding[] {
  const folder = resolve(DATA_DIR);
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  const elsewhere = "or set DATA_DIR to another folder.";
  const own = `Give it to the user that runs Romp, ${elsewhere}`;
  if (!allows(nearest, constants.F_OK) || !statSync(nearest).isDirectory()) {
    return [problem(`The data folder cannot be made: ${nearest} is not a folder.`, `Move that, ${elsewhere}`)];
  }
  if (!allows(nearest, W_OK | X_OK)) return [problem(`This user cannot write in ${nearest}.`, own)];

  const findings = Object.entries(NEEDED)
    .filter(([name, mode]) => existsSync(join(folder, name)) && !allows(join(folder, name), mode))
    .map(([name]) => problem(`This user cannot use ${join(folder, name)}.`, own));
  const { bavail, bsize } = statfsSync(nearest);
  if (bavail * bsize < LEAST_FREE_BYTES) {
    findings.push(problem(`The disk that holds ${folder} is full, or nearly.`, `Make room, ${elsewhere}`));
  }
  if (findings.length > 0) return findings;
  return [ok(nearest === folder ? `The data folder is ${folder}.` : `Romp will make its data folder, ${folder}.`)];
}

export async function checkDatabase(place: Place): Promise<Finding> {
  const engine = place.DATABASE_URL ? "PostgreSQL" : "SQLite";
  try {
    const finding = await lookAt(place, async (db, migrations) => {
      const mayWrite = sql`select 1 where current_setting('transaction_read_only') = 'off'
        and has_table_privilege('worlds', 'update')`;
      if (place.DATABASE_URL && (await mayWrite.execute(db)).rows.length === 0) {
        return problem(
          "The database at DATABASE_URL is read-only.",
          "Use the primary, as the user who owns the tables.",
        );
      }
      const isCurrent = migrations.length === MIGRATION_NAMES.length;
      return ok(`The ${engine} database ${isCurrent ? "is up to date" : "will be upgraded when Romp starts"}.`);
    });
    return finding ?? ok(`The ${engine} database is new, and Romp will make its tables.`);
  } catch (error) {
    const cure = place.DATABASE_URL
      ? "Check that PostgreSQL is running, and the host, user, password and database in DATABASE_URL."
      : "Put a backup in its place with `romp restore FILE --replace`, or set DATA_DIR to another folder.";
    // A newer database and a TLS mismatch come with their own cure.
    const [says = "", ownCure = cure] = reasonOf(error).split(/\n| (?=Upgrade Romp)/);
    return problem(says, ownCure);
  }
}

export async function checkRedis(url: string): Promise<Finding> {
  const { Redis } = await import("ioredis");
  const once = { lazyConnect: true, retryStrategy: () => null, family: 0 };
  const redis = new Redis(url, { ...once, connectTimeout: REDIS_WAIT_MS, socketTimeout: REDIS_WAIT_MS });
  // The promise says only that the connection closed.
  let firstError: unknown;
  redis.on("error", (error) => {
    firstError ??= error;
  });
  try {
    await redis.connect();
    await redis.ping();
    return ok("Redis answers.");
  } catch (error) {
    const cure = "Check that it is running, and the host and password in REDIS_URL. One process needs no Redis.";
    return problem(`Cannot reach Redis at REDIS_URL: ${reasonOf(firstError ?? error)}`, cure);
  } finally {
    if (redis.status !== "end") redis.disconnect();
  }
}
