import { EventEmitter } from "node:events";
import type { ServerResponse } from "node:http";
import { Refusal } from "@romp/shared/protocol/codes";
import { matchMaker } from "colyseus";
import { type RequestHandler, Router } from "express";
import { nanoid } from "nanoid";
import { z } from "zod";
import { MAX_UNSENT_BYTES } from "../room/client-socket.ts";
import type { Inbox } from "../room/inbox.ts";

const post = z.strictObject({ stream: z.nanoid(), messages: z.array(z.unknown()) });

/** A WebSocket's stand-in where a network lets only plain HTTP through: server-sent events down, and POSTs up. */
export class EventStream extends EventEmitter {
  /** A secret: whoever has it speaks as this client. */
  readonly id = nanoid();
  inbox?: Inbox;
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    super();
    this.#response = response;
    response.once("close", () => this.emit("close"));
    // The last two ask proxies to pass each event on as it comes.
    response.writeHead(200, {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
  }

  get isOpen(): boolean {
    return !this.#response.writableEnded && !this.#response.destroyed;
  }

  /** Tells the client where to post. */
  open(): void {
    this.#write("stream", this.id);
  }

  receive = (messages: unknown[]): void => {
    this.emit("pong");
    for (const message of messages) {
      this.inbox?.accept(() => this.isOpen && this.emit("message", JSON.stringify(message)));
    }
  };

  send(json: string): void {
    this.#write("message", json);
  }

  /** Any POST answers it. */
  ping(): void {
    this.#write("ping", "ping");
  }

  close(code = 1000): void {
    this.#write("close", String(code));
    this.#response.end();
  }

  terminate(): void {
    this.#response.destroy();
  }

  #write(event: string, data: string): void {
    if (this.isOpen) this.#response.write(`event: ${event}\ndata: ${data}\n\n`);
    if (this.#response.writableLength > MAX_UNSENT_BYTES) this.terminate();
  }
}

/** `serve` is given each stream as it opens. */
export function eventStreamRoutes(serve: (stream: EventStream, request: ServerResponse["req"]) => void): Router {
  const streams = new Map<string, EventStream>();
  // Behind a load balancer, a POST may reach a process other than its stream's.
  const topicOf = (id: string): string => `stream:${id}`;

  const open: RequestHandler = async (request, response) => {
    if (!request.headers.accept?.includes("text/event-stream")) {
      throw Refusal.of("VALIDATION_ERROR", "notEventStream");
    }
    const stream = new EventStream(response);
    streams.set(stream.id, stream);
    const subscribed = matchMaker.presence.subscribe(topicOf(stream.id), stream.receive);
    stream.once("close", () => {
      streams.delete(stream.id);
      void subscribed.finally(() => matchMaker.presence.unsubscribe(topicOf(stream.id), stream.receive));
    });
    serve(stream, request);
    await subscribed;
    stream.open();
  };

  const deliver: RequestHandler = async ({ body }, response) => {
    const { data } = post.safeParse(body);
    if (!data) throw Refusal.of("VALIDATION_ERROR", "badEventPost");
    const stream = streams.get(data.stream);
    if (stream) stream.receive(data.messages);
    else await matchMaker.presence.publish(topicOf(data.stream), data.messages);
    response.status(204).end();
  };

  return Router().get("/events", open).post("/events", deliver);
}
