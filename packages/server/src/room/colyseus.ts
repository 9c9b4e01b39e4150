import type { Server as HttpServer, IncomingMessage } from "node:http";
import { format } from "node:util";
import { Encoder } from "@colyseus/schema";

import { LocalDriver, LocalPresence, matchMaker, Server, WebSocketTransport } from "colyseus";
import type { Callers } from "../network/callers.ts";
import type { Cluster } from "../network/join-cluster.ts";
import { SOCKET_OPTIONS } from "./client-socket.ts";
import { PartyRoom, ROOM_NAME } from "./party-room.ts";
import type { PartyOptions } from "./party-setup.ts";
import type { Services } from "./services.ts";

/** Fits the fullest room with the longest names. A state that outgrows it is encoded twice, with a warning. */
const STATE_BYTES = 80 * 1024;

interface Surroundings {
  http: HttpServer;
  /** Which of its WebSockets are Colyseus's. */
  filter: (request: IncomingMessage) => boolean;
  callers: Callers;
  cluster?: Cluster;
}

/** A stock Colyseus server, given the WebSockets of an HTTP server whose requests stay with Express. */
export async function startColyseus(
  { http, filter, callers, cluster }: Surroundings,
  services: Services,
): Promise<Server> {
  const { log, settings } = services;
  const at =
    (level: "debug" | "warn") =>
    (...parts: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...parts));
  const transport = new WebSocketTransport({
    ...SOCKET_OPTIONS,
    pingInterval: settings.WS_PING_INTERVAL_MS,
    pingMaxRetries: Math.max(1, Math.ceil(settings.WS_PING_TIMEOUT_MS / settings.WS_PING_INTERVAL_MS) - 1),
    async beforeUpgrade({ url }, { headers }): Promise<Response | undefined> {
      const { pathname, searchParams } = new URL(url);
      const refusal = await callers.screenUpgrade(pathname, Object.fromEntries(headers));
      if (refusal || !searchParams.has("sessionId")) return new Response(null, refusal ?? { status: 404 });
      return undefined;
    },
  });
  Encoder.BUFFER_SIZE = STATE_BYTES;
  matchMaker.setHealthChecksEnabled(cluster !== undefined);
  const colyseus = new Server({
    transport,
    presence: cluster?.presence ?? new LocalPresence(),
    driver: cluster?.driver ?? new LocalDriver(),
    publicAddress: cluster && settings.PUBLIC_ADDRESS,
    // The load balancer has chosen already, and a world is opened by the process that was asked.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    // What it calls an error is mostly a client's bad frame, which anyone could fill the log with.
    logger: { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("debug") },
    greet: false,
    // Signals are the command's business.
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_NAME, PartyRoom, { services } as PartyOptions & { services: Services });
  await colyseus.serverless();
  transport.attachToServer(http, { filter });
  return colyseus;
}
