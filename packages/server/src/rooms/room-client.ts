import { ClientState, Protocol } from "@colyseus/core";
import { type Schema, StateView } from "@colyseus/schema";
import { WebSocketClient } from "@colyseus/ws-transport";
import type { WebSocket } from "ws";
import { sendOrDrop } from "../network/sockets.ts";
import type { Connection } from "../party/connection.ts";

/** Colyseus keeps messages for a client until it acknowledges the join, with no limit of its own. */
const MAX_HELD_MESSAGES = 500;

/** One colyseus.js socket. */
export class RoomClient extends WebSocketClient {
  readonly connection: Connection;
  /** Colyseus sends state to every client. Someone still waiting for the host must see none. */
  maySeeState = false;
  view?: StateView;
  readonly #socket: WebSocket;

  constructor(sessionId: string, socket: WebSocket, connection: Connection) {
    super(sessionId, socket);
    this.#socket = socket;
    this.connection = connection;
  }

  /** Adds a part of the state that only some clients get. */
  show(part: Schema): void {
    this.view ??= new StateView();
    this.view.add(part);
  }

  hideAll(): void {
    this.maySeeState = false;
    this.view?.dispose();
    this.view = undefined;
  }

  override enqueueRaw(data: Uint8Array): void {
    if (this.state === ClientState.JOINED) return this.raw(data);
    if (this._enqueuedMessages?.length > MAX_HELD_MESSAGES) this.#socket.terminate();
    super.enqueueRaw(data);
  }

  override raw(data: Uint8Array): void {
    const isState = data[0] === Protocol.ROOM_STATE || data[0] === Protocol.ROOM_STATE_PATCH;
    if (!isState) return sendOrDrop(this.#socket, data);
    // A change that only displays can see leaves an empty patch for each phone, 30 times a second.
    if (!this.maySeeState || data.length === 1) return;
    // The encoder reuses its buffer, which a slow socket would still be reading from.
    sendOrDrop(this.#socket, Buffer.from(data));
  }
}
