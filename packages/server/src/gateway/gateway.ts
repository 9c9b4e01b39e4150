import type { EventEmitter } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { CLOSE, type ErrorCode, Refusal, refusalToText } from "@romp/shared/protocol/codes";
import { CloseCode, getMessageBytes, Protocol } from "colyseus";
import { type WebSocket, WebSocketServer } from "ws";
import { every } from "../clock.ts";
import type { Callers } from "../network/callers.ts";
import { type ClientSocket, SOCKET_OPTIONS } from "../room/client-socket.ts";
import { REFUSAL_NUMBERS } from "../room/inbox.ts";
import type { JsonLine } from "../room/json-client.ts";
import type { Matchmaking } from "../room/matchmaking.ts";
import type { Services } from "../room/services.ts";
import { type EventStream, eventStreamRoutes } from "./event-stream.ts";
import { JsonAdapter } from "./json-adapter.ts";

export const MAX_UNJOINED_PER_ADDRESS = 128;
const MAX_UNJOINED = 1024;
export const JOIN_WITHIN_MS = 120_000;

/** PUBLIC_ADDRESS or a proxy may put a path in front of either. */
const JSON_PATH = /^[^?]*\/ws\/?(\?|$)/;
const REFUSED_PATH = /^[^?]*\/refused\/(AUTH_FAILED|NOT_OWNER)\?/;

/** What carries one client's JSON. */
type Socket = JsonLine & EventEmitter & Pick<ClientSocket | EventStream, "inbox" | "isOpen" | "ping" | "terminate">;

/** A tick says several things to a display, and they leave in one write. */
function lineOver(socket: Socket, stream: Duplex): JsonLine {
  return {
    send(json): void {
      stream.cork();
      socket.send(json);
      process.nextTick(() => stream.uncork());
    },
    close: (code, reason) => socket.close(code, reason),
  };
}

/** The ways in that are not Colyseus's: /ws, /events, and the socket that a refused colyseus.js create is sent to. */
export class Gateway {
  readonly routes = eventStreamRoutes((stream, request) => this.#serve(stream, request));
  readonly #server: WebSocketServer;
  /** The sockets that are in no party. No party's cap counts them, so they have their own. */
  readonly #unjoined = new Map<Socket, { address: string; cancel: () => void }>();
  readonly #matchmaking: Matchmaking;
  readonly #callers: Callers;
  readonly #services: Services;

  constructor(matchmaking: Matchmaking, callers: Callers, services: Services) {
    this.#matchmaking = matchmaking;
    this.#callers = callers;
    this.#services = services;
    this.#server = new WebSocketServer({
      ...SOCKET_OPTIONS,
      noServer: true,
      clientTracking: false,
      verifyClient: ({ req: { url = "", headers } }, decide) =>
        void callers.screenUpgrade(url, headers).then(
          (refusal) => decide(!refusal, refusal?.status, undefined, refusal?.headers),
          () => decide(false, 500),
        ),
    });
  }

  takes({ url = "" }: IncomingMessage): boolean {
    return JSON_PATH.test(url) || REFUSED_PATH.test(url);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", (err) => this.#services.log.debug({ err }, "Socket closed on a bad frame"));
      const refused = REFUSED_PATH.exec(request.url ?? "")?.[1];
      if (refused) this.#refuse(socket, refused as ErrorCode, /[?&]sessionId=reasons\b/.test(request.url ?? ""));
      else this.#serve(socket as ClientSocket, request);
    });
  }

  #refuse(socket: WebSocket, code: ErrorCode, wantsReasons: boolean): void {
    const number = REFUSAL_NUMBERS[code] ?? CloseCode.WITH_ERROR;
    const refusal = Refusal.of(code, code === "NOT_OWNER" ? "notWorldOwner" : "signInInvalid");
    socket.send(getMessageBytes[Protocol.ERROR](number, refusalToText(refusal, wantsReasons)));
    socket.close(number);
  }

  #serve(socket: Socket, request: IncomingMessage): void {
    const caller = this.#callers.of(request);
    const adapter = new JsonAdapter(
      lineOver(socket, request.socket),
      caller,
      this.#matchmaking,
      this.#services,
      (isJoined) => {
        this.#stopWaitingFor(socket);
        if (!isJoined) this.#waitFor(socket, caller.address);
      },
    );
    socket.inbox = adapter.inbox;
    socket.on("message", (frame) => adapter.read(String(frame)));
    socket.on("close", () => {
      this.#stopWaitingFor(socket);
      adapter.drop();
    });
    this.#watchLiveness(socket);
    const { roomId, reservation } = Object.fromEntries(new URLSearchParams(request.url?.split("?")[1]));
    if (roomId && reservation) adapter.takeRelayedSeat(roomId, reservation);
    else this.#waitFor(socket, caller.address);
  }

  #waitFor(socket: Socket, address: string): void {
    const neighbours = [...this.#unjoined.values()].filter((other) => other.address === address).length;
    if (this.#unjoined.size >= MAX_UNJOINED || neighbours >= MAX_UNJOINED_PER_ADDRESS) {
      socket.close(CLOSE.tryAgain, "Too many sockets that have not joined");
    } else if (socket.isOpen) {
      const giveUp = (): void => socket.close(CLOSE.neverJoined, "Did not join a party");
      this.#unjoined.set(socket, { address, cancel: this.#services.clock.after(JOIN_WITHIN_MS, giveUp) });
    }
  }

  #stopWaitingFor(socket: Socket): void {
    this.#unjoined.get(socket)?.cancel();
    this.#unjoined.delete(socket);
  }

  /** A locked phone closes nothing: its socket just goes quiet. Colyseus's transport does the same for its own. */
  #watchLiveness(socket: Socket): void {
    const { clock, settings } = this.#services;
    let heardAtMs = clock.now();
    const stop = every(clock, settings.WS_PING_INTERVAL_MS, () =>
      clock.now() - heardAtMs < settings.WS_PING_TIMEOUT_MS ? socket.ping() : socket.terminate(),
    );
    socket.on("close", stop).on("pong", () => {
      heardAtMs = clock.now();
    });
  }
}
