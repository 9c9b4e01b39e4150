import { once } from "node:events";
import type { ClientMessage, EntryMessage } from "@romp/shared/protocol/client-messages";
import { CLOSE, Refusal } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { WebSocket } from "ws";
import { sendOrDrop } from "../network/sockets.ts";
import type { Destination } from "../party/entrance.ts";
import type { Membership } from "../party/membership.ts";
import type { Settings } from "../settings.ts";

const ANSWER_WITHIN_MS = 5000;

interface Client {
  forward(json: string): void;
  close(code: number, reason: string): void;
}

/**
 * A plain WebSocket cannot be sent elsewhere as colyseus.js can, so its messages are carried to the process that holds
 * its session. They go straight there, and keep flowing if Redis stops.
 */
export async function relay(
  { address, sessionId, arrival }: Destination & { address: string },
  entry: EntryMessage,
  client: Client,
  { PUBLIC_URL, WS_PING_TIMEOUT_MS }: Settings,
): Promise<Membership> {
  const peer = new WebSocket(`${PUBLIC_URL?.startsWith("https:") ? "wss" : "ws"}://${address}/ws`);
  const send = ({ kind, type, data }: ClientMessage): void => {
    // By id, so that the peer does not count this process's guests as one guesser of codes.
    const isJoin = kind === "entry" && type !== "display:create_session";
    sendOrDrop(peer, JSON.stringify({ type, data: isJoin ? { ...data, sessionId } : data }));
  };
  const answer = Promise.withResolvers<void>();
  let isCurrent = false;
  const hangUp = (): void => {
    isCurrent = false;
    peer.close();
  };

  peer.on("error", answer.reject);
  peer.once("message", (frame) => {
    const first = JSON.parse(String(frame)) as ServerMessage;
    isCurrent = first.type !== "error";
    if (first.type === "error") answer.reject(new Refusal(first.data.code, first.data.message));
    else answer.resolve();
  });
  peer.on("message", (frame) => isCurrent && client.forward(String(frame)));
  // The peer pings. When that stops, its machine has gone without closing anything.
  const silence = setTimeout(() => peer.terminate(), WS_PING_TIMEOUT_MS);
  peer.on("ping", () => silence.refresh());
  peer.on("close", (code, reason) => {
    clearTimeout(silence);
    answer.reject(new Error("The process that holds the session hung up"));
    const wasTold = code >= 4000 || code === CLOSE.serverStopping;
    if (isCurrent) client.close(wasTold ? code : CLOSE.tryAgain, String(reason));
    isCurrent = false;
  });

  try {
    const opened = once(peer, "open", { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    await Promise.all([opened.then(() => send(entry)), answer.promise]);
  } catch (error) {
    peer.terminate();
    throw error;
  }
  return {
    sessionId,
    role: arrival.role,
    isRelayed: true,
    isCurrent: () => isCurrent,
    drop: hangUp,
    receive(message): void {
      send(message);
      if (message.type !== "leave") return;
      hangUp();
      client.close(CLOSE.left, "Left the party");
    },
  };
}
