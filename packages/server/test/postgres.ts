import { type ChildProcessByStdio, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import pg from "pg";
import { freePort } from "./server-process.ts";

const initdb = [
  ...globSync("/usr/lib/postgresql/*/bin/initdb"),
  ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => globSync(join(folder, "initdb"))),
].find((file) => globSync(join(dirname(file), "postgres")).length > 0);

/** For `describe.skipIf`. Under CI nothing is skipped: `startPostgres` fails instead. */
export const postgresMissing = !initdb && !process.env.CI;
if (postgresMissing) console.warn("PostgreSQL is not installed, so the tests that need it are skipped.");

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** A real PostgreSQL of its own, on loopback, in a temporary folder. */
export async function startPostgres() {
  if (!initdb) throw new Error("PostgreSQL is not installed, and CI must run the tests that need it.");
  const folder = mkdtempSync(join(tmpdir(), "romp-postgres-"));
  const options = { ...unprivileged(), cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  if (options.uid && options.gid) chownSync(folder, options.uid, options.gid);
  await promisify(execFile)(initdb, ["-D", folder, "-U", "romp", "-A", "trust", "-E", "UTF8", "--no-sync"], options);

  const port = await freePort();
  const urlOf = (database: string) => `postgres://romp@127.0.0.1:${port}/${database}`;
  let server: ChildProcessByStdio<null, null, Readable>;
  let databases = 0;
  const killAtExit = () => server.kill("SIGQUIT");
  process.once("exit", killAtExit);

  const postgres = {
    port,
    /** Starts it again after `halt`. */
    async resume() {
      const flags = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F", "-c", "shared_buffers=16MB"];
      server = spawn(join(dirname(initdb), "postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      let output = "";
      await new Promise<void>((resolve, reject) => {
        server.once("exit", () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
        server.stderr.on("data", (chunk) => {
          output += chunk;
          if (output.includes("ready to accept connections")) resolve();
        });
      });
    },
    /** Drops every connection and stops, keeping the data. */
    async halt() {
      if (server.exitCode !== null) return;
      server.kill("SIGINT");
      await once(server, "exit");
    },
    /** Returns the URL of a new, empty database. */
    async createDatabase() {
      const name = `test_${++databases}`;
      await runSql(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await postgres.halt();
      process.off("exit", killAtExit);
      rmSync(folder, { recursive: true });
    },
  };
  await postgres.resume();
  return postgres;
}

export async function runSql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await client.query(text);
  } finally {
    await client.end();
  }
}
