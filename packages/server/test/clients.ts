/** Real clients for both doors, behind one face, so that a test can run through either. */
import { once } from "node:events";
import { refusalFromText } from "@romp/shared/protocol/codes";
import { patchReader } from "@romp/shared/sync/read";
import { Client } from "colyseus.js";
import { WebSocket } from "ws";

export const DOORS = ["ws", "colyseus"];

class TestClient {
  /** Everything heard, in order, as `{ type, data }`. At the Colyseus door, patches appear as the messages of /ws. */
  heard = [];
  lobby = null;
  /** The close code, once closed. */
  closeCode = null;
  #closed = Promise.withResolvers();
  #waiters = new Set();

  get closed() {
    return this.#closed.promise;
  }

  /** `session:joined` or `session:created`. */
  get welcome() {
    return this.last("session:joined") ?? this.last("session:created");
  }

  get id() {
    return this.welcome?.playerId ?? this.last("admission_pending")?.playerId;
  }

  get slot() {
    return this.lobby?.slots.find(({ playerId }) => playerId === this.id);
  }

  all(type) {
    return this.heard.filter((message) => message.type === type).map(({ data }) => data);
  }

  last(type) {
    return this.heard.findLast((message) => message.type === type)?.data;
  }

  /** Resolves with the first truthy result of `check`, which is tried after each message. */
  until(check) {
    const { promise, resolve, reject } = Promise.withResolvers();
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
  async ask(type, data) {
    const from = this.heard.length;
    this.send(type, data);
    await this.sync();
    return this.heard.slice(from).find((message) => message.type === "error")?.data.code;
  }

  hear(type, data) {
    this.heard.push({ type, data });
    if (type === "lobby_update") this.lobby = data.lobby;
    for (const waiter of this.#waiters) waiter();
  }

  onClose(code) {
    this.closeCode = code;
    this.#closed.resolve(code);
    for (const waiter of this.#waiters) waiter();
  }
}

/** A socket at /ws that has joined nothing. `options` are those of the ws package, such as `origin`. */
export async function openSocket(url, options = {}) {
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

async function enterByColyseus(url, type, { sessionId, sessionCode, ...data }, options) {
  const sdk = new Client(url, { headers: { ...options.headers, ...(options.origin && { origin: options.origin }) } });
  const joining =
    type === "display:create_session"
      ? sdk.create("party", data)
      : sdk.joinById(sessionId ?? sessionCode, type === "display:join" ? { role: "display", ...data } : data);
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
export async function enter(url, door, type, data = {}, options = {}) {
  const client = door === "ws" ? await openSocket(url, options) : await enterByColyseus(url, type, data, options);
  if (door === "ws") client.send(type, data);
  await client.until(
    () => (client.welcome && client.lobby) || client.last("admission_pending") || client.last("error"),
  );
  const error = client.last("error");
  if (!error) return client;
  await client.drop();
  throw Object.assign(new Error(error.message), error);
}

/** The usual ways in, for a server at `url`. `session` is the display that created it, or its welcome. */
export function clientsOf(url, onClient = () => {}) {
  const idOf = (session) => (session.welcome ?? session).sessionId;
  const track = async (entering) => {
    const client = await entering;
    onClient(client);
    return client;
  };
  return {
    socket: (options) => track(openSocket(url, options)),
    display: (door = "ws", data = {}, options = {}) => track(enter(url, door, "display:create_session", data, options)),
    watcher: (session, door = "ws", data = {}) =>
      track(enter(url, door, "display:join", { sessionId: idOf(session), ...data })),
    phone: (session, door = "ws", data = {}) =>
      track(enter(url, door, "phone:join", { sessionId: idOf(session), ...data })),
    enter: (door, type, data, options) => track(enter(url, door, type, data, options)),
  };
}

/** Picks the first hero that nobody has, or any when all are taken, and taps Ready. */
export async function getReady(phone) {
  await phone.sync();
  const { heroes, slots } = phone.lobby;
  const free = heroes.find((hero) => !slots.some(({ heroId }) => heroId === hero));
  phone.send("select_hero", { heroId: phone.slot.heroId ?? free ?? heroes[0] });
  return phone.ask("set_ready", { ready: true });
}
