import { Refusal } from "@romp/shared/protocol/codes";
import { matchMaker } from "colyseus";
import { type RequestHandler, Router } from "express";
import basicAuth from "express-basic-auth";
import type { PartyRoom } from "../room/party-room.ts";
import type { PartyReport } from "../room/report.ts";
import type { Services } from "../room/services.ts";
import { withoutSecrets } from "../settings.ts";
import { errorBody } from "./errors.ts";

/** Loaded on first use, so that a server that nobody is watching does not carry it. */
async function loadMonitor(): Promise<RequestHandler> {
  const { monitor } = await import("@colyseus/monitor");
  const listed = ["code", "game", "phase", "players"].map((metadata) => ({ metadata }));
  return monitor({ prefix: "/colyseus", columns: ["roomId", ...listed, "clients", "elapsedTime"] }) as RequestHandler;
}

/** From every process. A room that does not answer is left out. */
async function reportOnRooms(): Promise<PartyReport[]> {
  const rooms = await matchMaker.query({});
  const asked = rooms.map(({ roomId }) => matchMaker.remoteRoomCall<PartyRoom, "report">(roomId, "report", []));
  return (await Promise.allSettled(asked)).flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

export function adminRoutes({ settings, metrics }: Services, password: string): Router {
  const unauthorizedResponse = errorBody(Refusal.of("AUTH_FAILED", "adminOnly"));
  const adminOnly = basicAuth({ users: { admin: password }, challenge: true, realm: "Romp", unauthorizedResponse });
  let monitor: Promise<RequestHandler> | undefined;

  return Router()
    .get("/debug", adminOnly, async (_request, response) => {
      const sessions = await reportOnRooms();
      const connections = sessions.reduce((sum, session) => sum + session.connections, 0);
      response.json({ count: sessions.length, connections, config: withoutSecrets(settings), sessions });
    })
    .get("/metrics", adminOnly, async (_request, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    })
    .use("/colyseus", adminOnly, async (request, response, next) => {
      // Its buttons are GET requests, which another site's page could make with the browser's remembered password.
      if (request.path.startsWith("/api") && request.get("sec-fetch-site")?.endsWith("-site")) {
        throw Refusal.of("FORBIDDEN", "monitorOnly");
      }
      // Its page names its files relative to a folder.
      if (request.originalUrl === "/colyseus") return response.redirect("colyseus/");
      monitor ??= loadMonitor();
      await (await monitor)(request, response, next);
    });
}
