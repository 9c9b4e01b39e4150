import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { matchMaker } from "colyseus";
import { sql } from "kysely";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startServer } from "../src/server.ts";
import { readSettings } from "../src/settings.ts";
import { Passwords } from "../src/storage/passwords.ts";
import { clientsOf } from "./clients.ts";
import { ManualClock } from "./manual-clock.ts";

export const ADMIN = { authorization: `Basic ${btoa("admin:test-password")}` };

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "romp-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real server in this process, on a clock that only `advance` moves. It stops when the test ends.
 * Colyseus allows one at a time. `env` holds settings; undefined gives one its real default.
 */
export async function startTestServer(env = {}, { clock = new ManualClock(), ...options } = {}) {
  const logs = [];
  const settings = readSettings({
    HOST: "127.0.0.1",
    PORT: "0",
    HTTPS_PORT: "off",
    PUBLIC_URL: "http://romp.test",
    DATA_DIR: env.DATA_DIR ?? temporaryFolder(),
    ADMIN_PASSWORD: "test-password",
    // While this clock stands still no allowance returns, and when it leaps no pong can keep up.
    RATE_LIMIT_PER_SEC: "100000",
    WS_PING_INTERVAL_MS: "100000000",
    WS_PING_TIMEOUT_MS: "200000000",
    ...env,
  });
  const log = pino({ level: "debug" }, { write: (line) => logs.push(JSON.parse(line)) });
  const pages = (_request, _response, next) => next();
  // accounts.test.ts and every spawned server hash at the real cost.
  const passwords = new Passwords({ N: 2, r: 1, p: 1 });
  const running = await startServer({ settings, log, clock, pages, passwords, interfaces: () => ({}), ...options });
  const url = `http://127.0.0.1:${running.port}`;
  const clients = new Set();
  const syncAll = () => Promise.all([...clients].filter(({ closeCode }) => closeCode === null).map((it) => it.sync()));
  // SQLite answers in order, so this waits for every write so far, and for one that was waiting for that.
  async function drain() {
    for (const _ of running.db.shared ? [] : [1, 2]) await sql`select 1`.execute(running.db).catch(() => {});
    await setImmediate();
  }
  let stopping;

  const server = {
    ...running,
    ...clientsOf(url, (client) => {
      clients.add(client);
      client.closed.then(() => clients.delete(client));
    }),
    url,
    clock,
    logs,
    /** The live room of the party that this client is in. */
    roomOf: (client) => matchMaker.getLocalRoomById(client.welcome.sessionId),
    /** The ids of the sessions that are open. */
    sessionIds: async () => (await matchMaker.query({})).map(({ roomId }) => roomId),
    /** Until every client made here has been heard by the server, and has heard all that followed. */
    async settle() {
      await syncAll();
      await drain();
      await syncAll();
    },
    /** Lets what was sent arrive, runs every tick on the way, and lets what they said arrive. */
    async advance(ms) {
      await syncAll();
      for (let leftMs = ms; leftMs > 0; leftMs -= 1000) {
        clock.advance(Math.min(leftMs, 1000));
        await drain();
      }
      await syncAll();
    },
    /** Gives `{ status, headers, body }`. */
    async http(path, { body, token, headers, method = body === undefined ? "GET" : "POST" } = {}) {
      const response = await fetch(url + path, {
        method,
        redirect: "manual",
        body: typeof body === "object" ? JSON.stringify(body) : body,
        headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
      });
      const isJson = response.headers.get("content-type")?.includes("json");
      return { status: response.status, headers: response.headers, body: await response[isJson ? "json" : "text"]() };
    },
    stop() {
      stopping ??= (async () => {
        // Shutdown gives up on slow clients and databases by the clock, so the clock has to move.
        const hurry = setInterval(() => clock.advance(100), 50);
        await running.stop().finally(() => clearInterval(hurry));
      })();
      return stopping;
    },
  };
  onTestFinished(() => server.stop());
  return server;
}
