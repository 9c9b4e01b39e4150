import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { postgresMissing, unprivileged } from "./postgres.ts";
import { freePort } from "./server-process.ts";
import { temporaryFolder } from "./test-server.ts";

const program = ["/usr/sbin", ...process.env.PATH.split(delimiter)].map((it) => join(it, "pgbouncer")).find(existsSync);

/** For `describe.skipIf`. Under CI nothing is skipped: `startPgBouncer` fails instead. */
export const pgBouncerMissing = postgresMissing || (!program && !process.env.CI);
if (pgBouncerMissing) console.warn("PgBouncer is not installed, so the tests that need it are skipped.");

/** A real PgBouncer in front of `databaseUrl` until the test ends. `files` go beside its settings. Gives its URL. */
export async function startPgBouncer(databaseUrl, settings, files = {}) {
  if (!program) throw new Error("PgBouncer is not installed, and CI must run the tests that need it.");
  const url = new URL(databaseUrl);
  const port = await freePort();
  const ini = `[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
${Object.entries(settings)
  .map((pair) => pair.join(" = "))
  .join("\n")}`;
  const cwd = temporaryFolder();
  chmodSync(cwd, 0o755);
  for (const [name, text] of Object.entries({ ...files, "pgbouncer.ini": ini })) writeFileSync(join(cwd, name), text);

  const child = spawn(program, ["pgbouncer.ini"], { ...unprivileged(), cwd });
  onTestFinished(() => child.kill("SIGKILL") && once(child, "exit"));
  let output = "";
  await new Promise((resolve, reject) => {
    child.once("close", () => reject(new Error(`PgBouncer did not start:\n${output}`)));
    child.stderr.on("data", (chunk) => {
      output += chunk;
      if (output.includes("process up")) resolve();
    });
  });
  url.port = port;
  return url.href;
}
