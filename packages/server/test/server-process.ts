import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { clientsOf } from "./clients.ts";

export const SOURCE_ENTRY = join(import.meta.dirname, "../src/cli/main.ts");

/** From below the range that the system hands out, so that no socket is given it before the caller listens. */
export async function freePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  if (!(await once(probe, "listening").catch(() => null))) return freePort();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/**
 * The real server as a process of its own, on the real clock. The caller stops it.
 * `env` holds settings; "" gives one its real default.
 */
export async function spawnServer(env: NodeJS.ProcessEnv = {}, entry = SOURCE_ENTRY) {
  const port = env.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  const ownFolder = env.DATA_DIR ? undefined : mkdtempSync(join(tmpdir(), "romp-"));
  const child = spawn(process.execPath, [entry], {
    env: {
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      HOST: "127.0.0.1",
      PORT: String(port),
      HTTPS_PORT: "off",
      PUBLIC_URL: url,
      DATA_DIR: ownFolder,
      ADMIN_PASSWORD: "test-password",
      ...env,
    },
  });
  const exited = once(child, "close").then(([code]) => {
    if (ownFolder) rmSync(ownFolder, { recursive: true, force: true });
    return code as number | null;
  });
  const lines: string[] = [];
  const ready = Promise.withResolvers<void>();
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      if (line.includes(" is ready")) ready.resolve();
    });
  }
  exited.then((code) => ready.reject(new Error(`The server exited with ${code}:\n${lines.join("\n")}`)));
  await ready.promise;
  return {
    ...clientsOf(url),
    url,
    port: Number(port),
    pid: child.pid,
    /** All that it has printed. */
    output: () => lines.join("\n"),
    /** Resolves with the exit code. */
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
