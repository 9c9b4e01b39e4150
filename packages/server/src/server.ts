import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { Offer } from "@romp/shared/games/offer";
import { CLOSE } from "@romp/shared/protocol/codes";
import { matchMaker } from "colyseus";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import { type Clock, systemClock } from "./clock.ts";
import { Gateway } from "./gateway/gateway.ts";
import { createApp } from "./http/app.ts";
import { serveHttps } from "./http/serve-https.ts";
import { Metrics } from "./metrics.ts";
import { Callers } from "./network/callers.ts";
import { localDirectory } from "./network/directory.ts";
import { JoinLinks } from "./network/join-links.ts";
import type { Interfaces } from "./network/lan-addresses.ts";
import { ClientSocket } from "./room/client-socket.ts";
import { Codes } from "./room/codes.ts";
import { startColyseus } from "./room/colyseus.ts";
import { Doorbell } from "./room/doorbell.ts";
import { followNetwork } from "./room/follow-network.ts";
import { followSignIns } from "./room/follow-sign-ins.ts";
import { Matchmaking } from "./room/matchmaking.ts";
import type { Services } from "./room/services.ts";
import { Ticker } from "./room/ticker.ts";
import type { Settings } from "./settings.ts";
import { Accounts } from "./storage/accounts.ts";
import { type Database, openDatabase } from "./storage/database.ts";
import { lockFolder } from "./storage/folder-lock.ts";
import { Homes } from "./storage/homes.ts";
import { Parties } from "./storage/parties.ts";
import type { Passwords } from "./storage/passwords.ts";
import { Profiles } from "./storage/profiles.ts";
import { Rooms } from "./storage/rooms.ts";
import { loadSecrets } from "./storage/secrets.ts";
import { Worlds } from "./storage/worlds.ts";

export interface ServerOptions {
  settings: Settings;
  log: Logger;
  pages: RequestHandler;
  /** Without it, the built-in games. */
  offer?: Offer;
  clock?: Clock;
  passwords?: Passwords;
  interfaces?: () => Interfaces;
}

export interface RunningServer {
  port: number;
  httpsPort: number | null;
  services: Services;
  db: Database;
  /** Tells everyone, saves every party and world, and lets go of everything. */
  stop(): Promise<void>;
}

/** Puts one Romp process together. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, log, pages, offer = new Offer(), clock = systemClock, interfaces = networkInterfaces } = options;
  const outside = settings.GAMES_DIR
    ? await (await import("./outside/offer-folder.ts")).offerFolder(settings.GAMES_DIR, offer, log)
    : undefined;
  // Servers on PostgreSQL may share a folder, since their leases keep them out of each other's worlds.
  const unlockFolder = settings.DATABASE_URL ? undefined : lockFolder(settings.DATA_DIR, clock.wallMs());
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
  const parties = new Parties({ db, clock, log, waitMs: settings.GAME_HOLD_MS, onSaveFailure });
  await parties.renew();
  const accounts = new Accounts({ db, jwtSecret, clock, passwords: options.passwords });
  const links = new JoinLinks(settings, interfaces, port);
  const directory = cluster?.directory ?? localDirectory();
  const rooms = new Rooms(db, clock, settings.MAX_ROOMS);
  const codes = new Codes(directory, parties, rooms, settings, jwtSecret);
  const ticker = new Ticker(clock, 1000 / settings.TICK_HZ, metrics);
  const services: Services = {
    settings,
    clock,
    log,
    metrics,
    ticker,
    links,
    directory,
    codes,
    accounts,
    worlds,
    profiles: new Profiles(db, clock, log),
    homes: new Homes(db, clock, settings.MAX_HOMES),
    parties,
    rooms,
    doorbell: new Doorbell(log),
    offer,
    onGameThrew: (gameId, error) => outside?.folder.noteThrow(gameId, error),
  };

  const callers = new Callers(settings, directory, log);
  const matchmaking = new Matchmaking(services);
  const gateway = new Gateway(matchmaking, callers, services);
  const colyseus = await startColyseus(
    { http, filter: (request) => !gateway.takes(request), callers, cluster },
    services,
  );
  await services.doorbell.connect();
  metrics.gauge("romp_sessions", "Sessions open", () => matchMaker.stats.local.roomCount);
  metrics.gauge("romp_connections", "WebSockets open", () => ClientSocket.all.size);

  // A request that comes while the certificate is being made waits for it.
  const app = Promise.withResolvers<RequestListener>();
  http.on("request", async (request, response) => (await app.promise)(request, response));
  http.on("upgrade", (request, stream, head) => gateway.takes(request) && gateway.upgrade(request, stream, head));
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
  app.resolve(
    createApp(
      {
        db,
        matchmaking,
        callers,
        adminPassword,
        eventRoutes: gateway.routes,
        httpsRoutes: https.routes,
        pages,
        games: outside?.folder,
      },
      services,
    ),
  );
  const stopFollowing = followNetwork(services);
  const stopCheckingSignIns = followSignIns(services);

  async function stop(): Promise<void> {
    stopFollowing();
    stopCheckingSignIns();
    http.close();
    // Colyseus's shutdown begins by waiting for Redis, and the goodbyes and the last saves must not.
    matchMaker.disconnectAll(CLOSE.serverStopping);
    const goodbyes = Array.from(ClientSocket.all, (socket) => {
      socket.close(CLOSE.serverStopping, "Server stopping");
      return new Promise((resolve) => socket.once("close", resolve));
    });
    const shutdown = colyseus.gracefullyShutdown(false);
    await Promise.all([
      worlds.closeAll(),
      services.profiles.recorder.close(),
      parties.leaveAll(),
      rooms.settled(),
      ...goodbyes,
    ]);
    http.closeAllConnections();
    await Promise.all([
      outside?.stop(),
      https.close(),
      db.destroy().then(unlockFolder),
      shutdown.then(() => directory.close()),
    ]);
  }

  return { port: port(), httpsPort: https.port, services, db, stop };
}
