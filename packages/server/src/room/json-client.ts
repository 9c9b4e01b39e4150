import { EventEmitter } from "node:events";
import { connectClientToRoom, createAuthContext, Protocol, type Room } from "@colyseus/core";
import { WebSocketClient } from "@colyseus/ws-transport";
import type { AudienceUpdate } from "@romp/shared/protocol/audience";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import type { WebSocket } from "ws";
import type { Clock } from "../clock.ts";

/** Whatever carries JSON to one client. */
export interface JsonLine {
  send(json: string): void;
  close(code?: number, reason?: string): void;
}

export function toJson(
  { type, data }: ServerMessage | { type: "lobby_update"; data: AudienceUpdate },
  clock: Clock,
): string {
  return JSON.stringify({ type, data, t: Math.round(clock.now()) });
}

/** To the room, a client like any other. It is sent JSON in place of Colyseus's binary frames. */
export class JsonClient extends WebSocketClient {
  readonly line: JsonLine;
  readonly #clock: Clock;

  /** Its `ref` is not the socket, because a socket that leaves one party may go on to another. */
  constructor(reservationId: string, line: JsonLine, clock: Clock) {
    super(reservationId, new EventEmitter() as WebSocket);
    this.line = line;
    this.#clock = clock;
  }

  /** `connectClientToRoom` is how every transport does this. It is marked internal, so Colyseus's version is pinned. */
  join(room: Room): Promise<void> {
    return connectClientToRoom(room, this, createAuthContext({ headers: {} }), { skipHandshake: true });
  }

  override send(type: unknown, data?: unknown): void {
    this.line.send(toJson({ type, data } as ServerMessage, this.#clock));
  }

  /** Of the binary frames, only the handshake matters: it is acknowledged as colyseus.js would. */
  override raw([kind]: Uint8Array): void {
    if (kind === Protocol.JOIN_ROOM) this.ref.emit("message", Buffer.of(Protocol.JOIN_ROOM));
  }

  override leave(code?: number, reason?: string): void {
    if (this.ref.listenerCount("close") === 0) return;
    this.line.close(code, reason);
    this.drop();
  }

  /** The line has gone. */
  drop(): void {
    this.ref.emit("close");
  }
}
