/** Real clients for both doors, behind one face, so that a test can run through either. */
import { once } from "node:events";
import { get } from "node:http";
import { createInterface } from "node:readline";
import { refusalFromText } from "@romp/shared/protocol/codes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { ServerMessage, ServerMessages, ServerMessageType } from "@romp/shared/protocol/server-messages";
import { patchReader } from "@romp/shared/sync/read";
import { Client, type Room } from "colyseus.js";
import { type ClientOptions, WebSocket } from "ws";

export const DOORS = ["ws", "colyseus"] as const;

type Door = (typeof DOORS)[number] | "events";
type Entry = "display:create_session" | "display:join" | "phone:join";
type EntryData = { sessionId?: string; sessionCode?: string; [field: string]: unknown };
type Session = TestClient | { sessionId: string };

export class TestClient {
  declare send: (type: string, data?: unknown) => void;
  /** Cuts the connection without a goodbye. */
  declare drop: () => Promise<number>;
  declare socket?: WebSocket;
  declare room?: Room;
  /** Everything heard, in order, as `{ type, data }`. At the Colyseus door, patches appear as the messages of /ws. */
  heard: ServerMessage[] = [];
  lobby: Lobby | null = null;
  /** The close code, once closed. */
  closeCode: number | null = null;
  #closed = Promise.withResolvers<number>();
  #waiters = new Set<() => void>();

  get closed() {
    return this.#closed.promise;
  }

  /** `session:joined` or `session:created`. */
  get welcome() {
    return this.last("session:joined") ?? this.last("session:created");
  }

  get id() {
    return (this.last("session:joined") ?? this.last("admission_pending"))?.playerId;
  }

  get slot() {
    return this.lobby?.slots.find(({ playerId }) => playerId === this.id);
  }

  all<Type extends ServerMessageType>(type: Type): ServerMessages[Type][] {
    return this.heard.filter((message) => message.type === type).map(({ data }) => data as ServerMessages[Type]);
  }

  last<Type extends ServerMessageType>(type: Type): ServerMessages[Type] | undefined {
    return this.heard.findLast((message) => message.type === type)?.data as ServerMessages[Type] | undefined;
  }

  /** Resolves with the first truthy result of `check`, which is tried after each message. */
  until<Result>(check: (client: TestClient) => Result): Promise<NonNullable<Result>> {
    const { promise, resolve, reject } = Promise.withResolvers<NonNullable<Result>>();
    const waiter = () => {
      const result = check(this);
      if (result) resolve(result);
      else if (this.closeCode !== null) reject(new Error(`Closed with ${this.closeCode} while waiting for ${check}`));
      else return;
      this.#waiters.delete(waiter);
    };
    this.#waiters.add(waiter);
    waiter();
    return promise;
  }

  /** A round trip: the server has then handled all that this client sent, and it has heard all that came before. */
  async sync() {
    const from = this.heard.length;
    this.send("ping");
    await this.until(() => this.closeCode !== null || this.heard.slice(from).some(({ type }) => type === "pong"));
  }

  /** Sends, and gives the code of the error that it drew, if any. */
  async ask(type: string, data?: unknown): Promise<string | undefined> {
    const from = this.heard.length;
    this.send(type, data);
    await this.sync();
    return this.heard.slice(from).find((message) => message.type === "error")?.data.code;
  }

  hear(type: string | number, data: unknown): void {
    const message = { type, data } as ServerMessage;
    this.heard.push(message);
    if (message.type === "lobby_update") this.lobby = message.data.lobby;
    for (const waiter of this.#waiters) waiter();
  }

  onClose(code: number): void {
    this.closeCode = code;
    this.#closed.resolve(code);
    for (const waiter of this.#waiters) waiter();
  }
}

/** A socket at /ws that has joined nothing. `options` are those of the ws package, such as `origin`. */
export async function openSocket(url: string, options: ClientOptions = {}): Promise<TestClient> {
  const client = new TestClient();
  const socket = new WebSocket(`${url.replace(/^http/, "ws")}/ws`, options);
  client.socket = socket;
  client.send = (type, data) => socket.send(JSON.stringify({ type, data }));
  client.drop = () => {
    socket.terminate();
    return client.closed;
  };
  socket.on("message", (frame) => {
    const { type, data } = JSON.parse(String(frame));
    client.hear(type, data);
  });
  socket.on("close", (code) => client.onClose(code));
  socket.on("error", () => {});
  await once(socket, "open");
  return client;
}

/** An event stream that has joined nothing. Its POSTs go to `postUrl`, as a load balancer might send them. */
export async function openStream(url: string, postUrl = url): Promise<TestClient> {
  const client = new TestClient();
  const opening = get(`${url}/events`, { headers: { accept: "text/event-stream" }, agent: false });
  const [response] = await once(opening, "response");
  const stream = Promise.withResolvers<string>();
  let posted: Promise<unknown> = stream.promise;
  const post = (...messages: object[]) => {
    posted = posted.then(async () => {
      const body = JSON.stringify({ stream: await stream.promise, messages });
      const headers = { "content-type": "application/json" };
      await fetch(`${postUrl}/events`, { method: "POST", headers, body }).catch(() => {});
    });
  };
  let [event, code] = ["", 1006];
  createInterface({ input: response })
    .on("error", () => {})
    .on("line", (line) => {
      const [, field, value = ""] = /^(\w+): (.*)/.exec(line) ?? [];
      if (field === "event") event = value;
      if (field !== "data") return;
      if (event === "stream") stream.resolve(value);
      if (event === "ping") post();
      if (event === "close") code = Number(value);
      if (event === "message") client.hear(JSON.parse(value).type, JSON.parse(value).data);
    });
  response.on("close", () => client.onClose(code));
  client.send = (type, data) => post({ type, data });
  client.drop = () => {
    opening.destroy();
    return client.closed;
  };
  await stream.promise;
  return client;
}

async function enterByColyseus(
  url: string,
  type: Entry,
  { sessionId, sessionCode, ...data }: EntryData,
  options: ClientOptions,
): Promise<TestClient> {
  const sdk = new Client(url, {
    headers: { ...options.headers, ...(options.origin && { origin: options.origin }) } as Record<string, string>,
  });
  const joining =
    type === "display:create_session"
      ? sdk.create("party", data)
      : sdk.joinById(sessionId ?? sessionCode ?? "", type === "display:join" ? { role: "display", ...data } : data);
  const room = await joining.catch((error) => {
    throw Object.assign(refusalFromText(error.message) ?? error, { number: error.code });
  });
  const client = new TestClient();
  room.reconnection.enabled = false;
  client.room = room;
  client.send = (type, data) => room.send(type, data);
  client.drop = () => {
    room.connection.close();
    return client.closed;
  };
  room.onStateChange(patchReader((type, data) => client.hear(type, data)));
  room.onMessage("*", (type, data) => client.hear(type, data));
  room.onLeave((code) => client.onClose(code));
  return client;
}

/** Resolves once let in or kept waiting. A refusal rejects with its `code`, and at the Colyseus door its `number`. */
export async function enter(
  url: string,
  door: Door,
  type: Entry,
  data: EntryData = {},
  options: ClientOptions = {},
): Promise<TestClient> {
  const open = () => (door === "ws" ? openSocket(url, options) : openStream(url));
  const client = await (door === "colyseus" ? enterByColyseus(url, type, data, options) : open());
  if (door !== "colyseus") client.send(type, data);
  await client.until(
    () => (client.welcome && client.lobby) || client.last("admission_pending") || client.last("error"),
  );
  const error = client.last("error");
  if (!error) return client;
  await client.drop();
  throw Object.assign(new Error(error.message), error);
}

/** The usual ways in, for a server at `url`. `session` is the display that created it, or its welcome. */
export function clientsOf(url: string, onClient: (client: TestClient) => void = () => {}) {
  const idOf = (session: Session) => ("welcome" in session ? session.welcome : session)?.sessionId;
  const track = async (entering: Promise<TestClient>) => {
    const client = await entering;
    onClient(client);
    return client;
  };
  return {
    socket: (options?: ClientOptions) => track(openSocket(url, options)),
    display: (door: Door = "ws", data = {}, options = {}) =>
      track(enter(url, door, "display:create_session", data, options)),
    watcher: (session: Session, door: Door = "ws", data = {}) =>
      track(enter(url, door, "display:join", { sessionId: idOf(session), ...data })),
    phone: (session: Session, door: Door = "ws", data = {}) =>
      track(enter(url, door, "phone:join", { sessionId: idOf(session), ...data })),
    enter: (door: Door, type: Entry, data?: EntryData, options?: ClientOptions) =>
      track(enter(url, door, type, data, options)),
  };
}

/** Picks the first hero that nobody has, or any when all are taken, and taps Ready. */
export async function getReady(phone: TestClient): Promise<string | undefined> {
  await phone.sync();
  const { heroes, slots } = phone.lobby as Lobby;
  const free = heroes.find((hero) => !slots.some(({ heroId }) => heroId === hero));
  phone.send("select_hero", { heroId: phone.slot?.heroId ?? free ?? heroes[0] });
  return phone.ask("set_ready", { ready: true });
}
