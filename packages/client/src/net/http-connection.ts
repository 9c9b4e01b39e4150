import { AT_REST, type InputState, isSameInput } from "@romp/shared/input/input-state";
import { Refusal } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import type { Entry } from "./reservation.ts";
import { SERVER_URL } from "./server-address.ts";
import type { ConnectionListener } from "./socket-connection.ts";

const CONNECTION_LOST = 1006;
/** Keeps a POST under the server's 4 KB. */
const MESSAGES_A_POST = 20;

/** Posts one at a time, so that messages keep their order. What is sent meanwhile shares the next. */
function poster(stream: string, onFailure: () => void): (...messages: object[]) => Promise<void> {
  const waiting: object[] = [];
  let posting: Promise<void> | null = null;
  const postAll = async (): Promise<void> => {
    do {
      const body = JSON.stringify({ stream, messages: waiting.splice(0, MESSAGES_A_POST) });
      const headers = { "content-type": "application/json" };
      const response = await fetch(`${SERVER_URL}/events`, { method: "POST", headers, body }).catch(() => null);
      if (!response?.ok) return onFailure();
    } while (waiting.length > 0);
    posting = null;
  };
  return (...messages) => {
    waiting.push(...messages);
    posting ??= postAll();
    return posting;
  };
}

/** Makes the JSON messages read as patches do: the lobby before the greeting, and input only when it changes. */
function readAsPatches(hear: ConnectionListener["heard"]): (message: ServerMessage) => void {
  const inputs = new Map<string, InputState>();
  let beforeLobby: ServerMessage[] | null = [];
  return (message) => {
    if (message.type === "input:state") {
      const input = { ...AT_REST, ...message.data };
      const known = inputs.get(input.playerId);
      if (known && isSameInput(known, input)) return;
      inputs.set(input.playerId, input);
      return hear(message.type, input);
    }
    if (message.type.startsWith("session:") && beforeLobby) return void beforeLobby.push(message);
    hear(message.type, message.data);
    if (message.type !== "lobby_update") return;
    for (const { type, data } of beforeLobby ?? []) hear(type, data);
    beforeLobby = null;
  };
}

/** Joins through an event stream and POSTs, for networks that refuse WebSockets. */
export function connectByHttp(entry: Entry, listener: ConnectionListener, signal: AbortSignal): Promise<void> {
  const source = new EventSource(`${SERVER_URL}/events`);
  const read = readAsPatches((type, data) => signal.aborted || listener.heard(type, data));
  let post: ReturnType<typeof poster> | undefined;
  let posted = Promise.resolve();
  let isJoined = false;
  // A last `leave` has to arrive before the stream closes, or it would count as a drop.
  signal.addEventListener("abort", () => void posted.then(() => source.close()));

  return new Promise((resolve, reject) => {
    const on = (event: string, handle: (data: string) => void): void =>
      source.addEventListener(event, ({ data }) => handle(data), { signal });
    const close = (code: number): void => {
      source.close();
      if (!isJoined) reject(new Error("The event stream closed"));
      else if (!signal.aborted) listener.closed(code);
    };
    on("stream", (id) => {
      post = poster(id, () => close(CONNECTION_LOST));
      void post(entry);
    });
    on("ping", () => post?.());
    on("close", (code) => close(Number(code)));
    on("error", () => close(CONNECTION_LOST));
    on("message", (json) => {
      const message = JSON.parse(json) as ServerMessage;
      if (!isJoined && message.type === "error") return reject(Refusal.from(message.data));
      if (!isJoined) {
        isJoined = true;
        listener.opened((type, data) => {
          posted = post?.({ type, data }) ?? posted;
        });
        resolve();
      }
      read(message);
    });
  });
}
