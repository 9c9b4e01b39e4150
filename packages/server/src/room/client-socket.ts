import { Protocol } from "colyseus";
import { WebSocket } from "ws";
import type { Inbox } from "./inbox.ts";

/** Several seconds of the busiest stream there is: 50 players as JSON. */
export const MAX_UNSENT_BYTES = 1_000_000;

/** Every WebSocket that this server accepts, from colyseus.js or at /ws. */
export class ClientSocket extends WebSocket {
  static readonly all = new Set<ClientSocket>();
  /** Once it is set, frames reach their listener through it. */
  inbox?: Inbox;
  /** Colyseus pings all its sockets in one go. With this set, the ping waits its turn. */
  pacePing?: (ping: () => void) => void;

  constructor(address: null, ...options: []) {
    super(address, ...options);
    ClientSocket.all.add(this);
    this.once("close", () => ClientSocket.all.delete(this));
    this.on("ping", () => this.#dropIfNotReading());
  }

  get isOpen(): boolean {
    return this.readyState === this.OPEN;
  }

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    if (event !== "message" || !this.inbox) return super.emit(event, ...values);
    this.inbox.accept(() => this.isOpen && super.emit(event, ...values));
    return true;
  }

  override send(data: string | Uint8Array, options?: unknown, done?: (error?: Error) => void): void {
    const isState = data[0] === Protocol.ROOM_STATE || data[0] === Protocol.ROOM_STATE_PATCH;
    // A change that only displays can see leaves an empty patch for each phone.
    if (isState && data.length === 1) return;
    // The encoder reuses its buffer, which a slow socket would still be reading from.
    super.send(isState ? Buffer.from(data) : data, options ?? {}, done);
    this.#dropIfNotReading();
  }

  /** A frame in the last second is as good as a pong, so a phone in play is not asked. */
  override ping(...options: Parameters<WebSocket["ping"]>): void {
    if (this.inbox?.hasJustSpoken) this.emit("pong");
    else if (this.pacePing) this.pacePing(() => this.isOpen && super.ping(...options));
    else super.ping(...options);
  }

  #dropIfNotReading(): void {
    if (this.bufferedAmount > MAX_UNSENT_BYTES) this.terminate();
  }
}

/** A sleeping phone never answers a goodbye, so `closeTimeout` is short. */
export const SOCKET_OPTIONS = {
  WebSocket: ClientSocket as unknown as typeof WebSocket,
  maxPayload: 4096,
  closeTimeout: 1000,
};
