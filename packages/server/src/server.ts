import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import { type Clock, systemClock } from "./clock.ts";
import { jsonDoor } from "./gateway/json-door.ts";
import { createApp } from "./http/app.ts";
import { serveHttps } from "./http/serve-https.ts";
import { Metrics } from "./metrics.ts";
import { Callers } from "./network/callers.ts";
import { localDirectory } from "./network/directory.ts";
import { JoinLinks } from "./network/join-links.ts";
import type { Interfaces } from "./network/lan-addresses.ts";
import { Upgrades } from "./network/upgrades.ts";
import { Entrance } from "./party/entrance.ts";
import { Parties } from "./party/parties.ts";
import type { Services } from "./room/services.ts";
import { roomDoor } from "./rooms/room-door.ts";
import { openRoom, startRooms, stopRooms } from "./rooms/rooms.ts";
import type { Settings } from "./settings.ts";
import { Accounts } from "./storage/accounts.ts";
import { openDatabase } from "./storage/database.ts";
import { loadSecrets } from "./storage/secrets.ts";
import { Worlds } from "./storage/worlds.ts";

/** How long a client has to acknowledge the goodbye. A sleeping phone never will. */
const GOODBYE_MS = 1000;

export interface ServerOptions {
  settings: Settings;
  log: Logger;
  pages: RequestHandler;
  clock?: Clock;
  interfaces?: () => Interfaces;
}

export interface RunningServer {
  port: number;
  httpsPort: number | null;
  services: Services;
  parties: Parties;
  /** Tells everyone, saves every world and lets go of everything. */
  stop(): Promise<void>;
}

/** Puts one Romp process together. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, log, pages, clock = systemClock, interfaces = networkInterfaces } = options;
  const { adminPassword, jwtSecret } = loadSecrets(settings);
  const http = createServer();
  const port = (): number => (http.address() as AddressInfo).port;
  const db = await openDatabase({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL, log });
  const cluster = settings.REDIS_URL
    ? await (await import("./network/join-cluster.ts")).joinCluster(settings, clock, log)
    : undefined;

  const metrics = new Metrics();
  const onSaveFailure = (): void => metrics.saveFailures.inc();
  const worlds = new Worlds({ db, clock, log, autosaveMs: settings.AUTOSAVE_MS, onSaveFailure });
  const accounts = new Accounts({ db, jwtSecret, clock });
  const links = new JoinLinks(settings, interfaces, port);
  const directory = cluster?.directory ?? localDirectory();
  const services: Services = { settings, clock, log, metrics, links, directory, accounts, worlds };

  await startRooms(services, cluster);
  const parties = new Parties(services, (party) => openRoom(party, services));
  const entrance = new Entrance(parties, services);
  const callers = new Callers(settings, directory);
  const upgrades = new Upgrades([roomDoor(entrance, services), jsonDoor(entrance, services)], callers, services);
  metrics.gauge("romp_sessions", "Sessions open", () => parties.all.length);
  metrics.gauge("romp_players", "Seats taken", () => parties.all.flatMap(({ session }) => session.seats).length);
  metrics.gauge("romp_connections", "WebSockets open", () => upgrades.count);

  // A request that comes while the certificate is being made waits for it.
  const app = Promise.withResolvers<RequestListener>();
  http.on("request", async (request, response) => (await app.promise)(request, response));
  http.on("upgrade", (request, stream, head) => upgrades.accept(request, stream, head).catch(() => stream.destroy()));
  await once(http.listen(settings.PORT, settings.HOST), "listening");
  const https = await serveHttps({
    http,
    host: settings.HOST,
    port: settings.HTTPS_PORT,
    dataDir: settings.DATA_DIR,
    publicUrl: settings.PUBLIC_URL,
    certFile: settings.TLS_CERT_FILE,
    keyFile: settings.TLS_KEY_FILE,
    addresses: () => links.addresses(),
    clock,
    log,
  });
  app.resolve(createApp({ entrance, callers, adminPassword, httpsRoutes: https.routes, pages }, services));

  async function stop(): Promise<void> {
    http.close();
    parties.endAll();
    const cancelHurry = clock.after(GOODBYE_MS, () => upgrades.terminate());
    await Promise.all([upgrades.close().then(cancelHurry), worlds.closeAll(), stopRooms()]);
    http.closeAllConnections();
    await Promise.all([https.close(), directory.close(), db.destroy()]);
  }

  return { port: port(), httpsPort: https.port, services, parties, stop };
}
