import { EventEmitter, once } from "node:events";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import type { ServerMessage, ServerMessages, ServerMessageType } from "@romp/shared/protocol/server-messages";
import { WebSocket } from "ws";

const ANSWER_WITHIN_MS = 5000;

/** All that a controller needs: a WebSocket at /ws that carries `{ type, data }` as JSON. */
export class JsonClient {
  readonly socket: WebSocket;
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  readonly #messages = new EventEmitter();

  static async connect(serverUrl: string): Promise<JsonClient> {
    const url = new URL("/ws", serverUrl);
    const client = new JsonClient(new WebSocket(url, { handshakeTimeout: ANSWER_WITHIN_MS }));
    await once(client.socket, "open").catch((error: NodeJS.ErrnoException) => {
      throw new Error(`Cannot reach ${url}: ${error.code ?? error.message}. Is Romp running there?`);
    });
    return client;
  }

  private constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    // A close follows every error, and says enough.
    socket.on("error", () => {});
    socket.on("message", (frame) => this.#messages.emit("message", JSON.parse(String(frame))));
  }

  send<Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]): void {
    this.socket.send(JSON.stringify({ type, data }));
  }

  /** Returns a function that stops listening. */
  on<Type extends ServerMessageType>(type: Type, listener: (data: ServerMessages[Type]) => void): () => void {
    const filter = (message: ServerMessage): void => {
      if (message.type === type) listener(message.data as ServerMessages[Type]);
    };
    this.#messages.on("message", filter);
    return () => this.#messages.off("message", filter);
  }

  /** The next message of this type. It fails on an `error`, a close or silence. */
  next<Type extends ServerMessageType>(type: Type, withinMs = ANSWER_WITHIN_MS): Promise<ServerMessages[Type]> {
    const { promise, resolve, reject } = Promise.withResolvers<ServerMessages[Type]>();
    const stops = [
      this.on(type, resolve),
      this.on("error", ({ code, message }) => reject(new Error(`${code}: ${message}`))),
    ];
    const timer = setTimeout(() => reject(new Error(`No ${type} came within ${withinMs / 1000} s.`)), withinMs);
    void this.closed.then((code) => reject(new Error(`The server closed the socket with code ${code}.`)));
    return promise.finally(() => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    });
  }
}
