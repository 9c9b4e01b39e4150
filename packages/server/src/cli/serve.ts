/** The server as a process: what it prints, and how it stops. */
import { join } from "node:path";
import { format } from "node:util";
import { matchMaker } from "colyseus";
import type { RequestHandler } from "express";
import { type Logger, pino } from "pino";
import pretty from "pino-pretty";
import { prepareNameFilter } from "../names/name-filter.ts";
import { isThisMachine } from "../network/lan-addresses.ts";
import { type RunningServer, startServer } from "../server.ts";
import type { Settings } from "../settings.ts";
import { ADMIN_PASSWORD_FILE } from "../storage/secrets.ts";
import { portTrouble } from "./port-trouble.ts";
import { letHeapGrowWhenBusy } from "./v8-flags.ts";

/** Leaves a margin under the five seconds that hosts are promised. */
const STOP_WITHIN_MS = 4500;

export function openLog({ LOG_LEVEL: level, LOG_PRETTY }: Settings): Logger {
  // A plain stream, because pino's transports load files that a bundle does not have.
  const log = LOG_PRETTY
    ? pino({ level }, pretty({ ignore: "pid,hostname", singleLine: true, sync: true }))
    : pino({ level });
  // The schema library takes no logger, and its lines would be the only ones that are not JSON.
  console.warn = (...parts: unknown[]): void => log.warn(format(...parts));
  return log;
}

function announce({ port, httpsPort, services: { settings, links, log } }: RunningServer): string {
  const isEverywhere = ["0.0.0.0", "::"].includes(settings.HOST);
  const host = settings.HOST.includes(":") ? `[${settings.HOST}]` : settings.HOST;
  const local = `http://${isEverywhere ? "localhost" : host}:${port}`;
  const password = settings.ADMIN_PASSWORD ? "ADMIN_PASSWORD" : join(settings.DATA_DIR, ADMIN_PASSWORD_FILE);
  const display = `${local}/`;
  const phones = `${links.bases(local)[0]}/play`;
  const monitor = `${local}/colyseus (user admin; the password is in ${password})`;
  if (settings.LOG_PRETTY) {
    console.log(`\nRomp is ready.\n\n  Display  ${display}\n  Phones   ${phones}\n  Monitor  ${monitor}\n`);
  } else log.child({}, { level: "info" }).info({ display, phones, monitor, port, httpsPort }, "Romp is ready");
  if (settings.DEV_PAGE) log.info(`The development page is at ${local}/dev`);
  if (!settings.PUBLIC_URL && !isEverywhere && isThisMachine(settings.HOST)) {
    log.warn("HOST is a loopback address, so phones cannot reach this server");
  }
  return display;
}

/** Returns the display's address. */
export async function serve(settings: Settings, pages: RequestHandler, isPortAFlag = false): Promise<string> {
  const log = openLog(settings);
  prepareNameFilter();
  const server = await startServer({ settings, log, pages }).catch((error: unknown) => {
    const trouble = portTrouble(error, settings, isPortAFlag);
    throw trouble ? new Error(`${trouble.says} ${trouble.cure}`) : error;
  });
  letHeapGrowWhenBusy(() => matchMaker.stats.local.roomCount);
  // Colyseus leaves some of its own promises unwatched, and one room's failure must not stop the others.
  process.on("unhandledRejection", (err) => log.error({ err }, "Unhandled rejection"));

  let isStopping = false;
  const stop = (): void => {
    // Under npm and npx, Ctrl-C arrives twice.
    if (isStopping) return;
    isStopping = true;
    log.info("Stopping");
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    void server.stop().then(() => process.exit(0));
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, stop);
  return announce(server);
}
