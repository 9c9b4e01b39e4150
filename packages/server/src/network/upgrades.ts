import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { CLOSE } from "@romp/shared/protocol/codes";
import { type WebSocket, WebSocketServer } from "ws";
import type { Services } from "../room/services.ts";
import type { Caller, Callers } from "./callers.ts";
import { flyReplayFor } from "./fly-replay.ts";
import { MAX_FRAME_BYTES, watchLiveness } from "./sockets.ts";

/** Gives the way in for a URL that is its own. */
export type Door = (url: URL, caller: Caller) => ((socket: WebSocket) => void) | undefined;

function turnAway(stream: Duplex, status: number, headers: string[] = []): void {
  const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", "Content-Length: 0", ...headers];
  stream.end(`${lines.join("\r\n")}\r\n\r\n`, () => stream.destroy());
}

/** Every WebSocket starts here, so that both doors have the same origin check, frame cap and liveness. */
export class Upgrades {
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  readonly #doors: Door[];
  readonly #callers: Callers;
  readonly #services: Services;

  constructor(doors: Door[], callers: Callers, services: Services) {
    this.#doors = doors;
    this.#callers = callers;
    this.#services = services;
  }

  get count(): number {
    return this.#sockets.clients.size;
  }

  async accept(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { clock, log, settings } = this.#services;
    stream.on("error", () => stream.destroy());
    const url = URL.parse(request.url ?? "", "http://romp");
    if (!url) return turnAway(stream, 400);
    const replay = flyReplayFor(url.pathname, settings.FLY_MACHINE_ID);
    if (replay) return turnAway(stream, 307, [replay]);
    if (!(await this.#callers.isWelcome(request))) return turnAway(stream, 403);
    const caller = this.#callers.of(request);
    const enter = this.#doors.map((door) => door(url, caller)).find(Boolean);
    if (!enter) return turnAway(stream, 404);
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", (err) => log.debug({ err }, "Socket closed on a bad frame"));
      watchLiveness(socket, clock, settings);
      enter(socket);
    });
  }

  /** Settles once every client has answered, which `terminate` can hurry. */
  close(): Promise<unknown> {
    for (const socket of this.#sockets.clients) socket.close(CLOSE.serverStopping, "Server stopping");
    return new Promise((resolve) => this.#sockets.close(resolve));
  }

  terminate(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }
}
