import { Refusal } from "@romp/shared/protocol/codes";
import cors from "cors";
import express, { type Express, type Request, type RequestHandler } from "express";
import helmet from "helmet";
import type { Callers } from "../network/callers.ts";
import type { GamesFolder } from "../outside/games-folder.ts";
import type { Matchmaking } from "../room/matchmaking.ts";
import type { Services } from "../room/services.ts";
import { basePathOf } from "../settings.ts";
import type { Database } from "../storage/database.ts";
import { accountRoutes } from "./account-routes.ts";
import { adminRoutes } from "./admin.ts";
import { devRoutes } from "./dev-routes.ts";
import { answerErrors, MAX_BODY_BYTES } from "./errors.ts";
import { gameRoutes } from "./game-routes.ts";
import { healthRoutes } from "./health-routes.ts";
import { matchmakingRoutes } from "./matchmaking-routes.ts";
import { pageAddresses, underBasePath } from "./pages.ts";
import { roomRoutes } from "./room-routes.ts";
import { worldFileRoutes } from "./world-file-routes.ts";
import { worldRoutes } from "./world-routes.ts";

/** The routes that a page on another allowed origin may call. The admin's are not among them. */
const PAGE_API = [
  "/matchmake",
  "/events",
  "/sessions",
  "/auth",
  "/worlds",
  "/room",
  "/doors",
  "/games",
  "/https",
  "/health",
  "/healthz",
];

/** Touch players are on plain HTTP on purpose, so nothing here may push a browser towards HTTPS. */
const securityHeaders = helmet({
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    directives: {
      upgradeInsecureRequests: null,
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      fontSrc: ["'self'", "data:"],
      imgSrc: ["'self'", "data:", "blob:"],
      workerSrc: ["'self'", "blob:"],
      // In a cluster, a party's socket may be on any process's address.
      connectSrc: ["'self'", "blob:", "data:", "ws:", "wss:"],
    },
  },
});

interface AppParts {
  db: Database;
  matchmaking: Matchmaking;
  callers: Callers;
  adminPassword: string;
  eventRoutes: RequestHandler;
  httpsRoutes: RequestHandler;
  pages: RequestHandler;
  games: GamesFolder | undefined;
}

export function createApp(
  { db, matchmaking, callers, adminPassword, eventRoutes, httpsRoutes, pages, games }: AppParts,
  services: Services,
): Express {
  const { log } = services;
  const app = express();
  Object.defineProperty(app.request, "ip", {
    get(this: Request): string {
      return callers.addressOf(this);
    },
  });
  const checkOrigin: RequestHandler = async (request, response, next) => {
    if (await callers.isWelcome(request.headers)) return next();
    // The page may read why, so that it can say so. It learns nothing else.
    if (request.method === "GET") response.set("access-control-allow-origin", "*");
    throw Refusal.of("FORBIDDEN", "originRefused", { origin: request.headers.origin ?? "" });
  };

  return app
    .use(underBasePath(basePathOf(services.settings.PUBLIC_URL)), securityHeaders)
    .use(PAGE_API, checkOrigin, cors({ origin: true, credentials: true }))
    .use(worldFileRoutes(services))
    .use(PAGE_API, express.json({ limit: MAX_BODY_BYTES }))
    .use(
      healthRoutes(db, services),
      eventRoutes,
      gameRoutes(services.offer, games),
      devRoutes(services.settings.DEV_PAGE, games),
    )
    .use(matchmakingRoutes(matchmaking, callers, services), accountRoutes(services), worldRoutes(services))
    .use(roomRoutes(matchmaking, callers, services))
    .use(httpsRoutes, adminRoutes(services, adminPassword), pageAddresses(), pages)
    .use(() => {
      throw Refusal.of("NOT_FOUND", "noSuchAddress");
    })
    .use(answerErrors(log));
}
