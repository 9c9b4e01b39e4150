import type { ClientMessage } from "@romp/shared/protocol/client-messages";
import { CLOSE } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import type { matchMaker } from "colyseus";
import { WebSocket } from "ws";
import type { JsonLine } from "../room/json-client.ts";
import type { Settings } from "../settings.ts";

const ANSWER_WITHIN_MS = 5000;

/** The way to a room, in this process or another. */
export interface RoomLink {
  receive(message: ClientMessage): Promise<void> | void;
  drop(): void;
}

/**
 * A plain WebSocket cannot be sent elsewhere as colyseus.js can, so its messages are carried to the process that holds
 * its room. They go straight there, and keep flowing if Redis stops. Null if the room refuses, which `line` is told.
 */
export function relay(
  { publicAddress, roomId, sessionId }: matchMaker.ISeatReservation,
  line: JsonLine,
  { PUBLIC_URL, WS_PING_INTERVAL_MS, WS_PING_TIMEOUT_MS }: Settings,
): Promise<RoomLink | null> {
  const scheme = PUBLIC_URL?.startsWith("https:") ? "wss" : "ws";
  const query = new URLSearchParams({ roomId, reservation: sessionId });
  const peer = new WebSocket(`${scheme}://${publicAddress}/ws?${query}`, { handshakeTimeout: ANSWER_WITHIN_MS });
  const answer = Promise.withResolvers<RoomLink | null>();
  let isJoined = false;

  const link: RoomLink = {
    drop(): void {
      isJoined = false;
      peer.removeAllListeners("message").close();
    },
    receive({ type, data }): void {
      peer.send(JSON.stringify({ type, data }));
      if (type !== "leave") return;
      link.drop();
      line.close(CLOSE.left, "Left the party");
    },
  };
  peer.on("error", answer.reject);
  peer.on("message", (frame) => line.send(String(frame)));
  peer.once("message", (frame) => {
    isJoined = (JSON.parse(String(frame)) as ServerMessage).type !== "error";
    answer.resolve(isJoined ? link : null);
  });
  // The peer answers. When that stops, its machine has gone without closing anything.
  const silence = setTimeout(() => peer.terminate(), WS_PING_TIMEOUT_MS);
  const asking = setInterval(() => peer.readyState === peer.OPEN && peer.ping(), WS_PING_INTERVAL_MS);
  peer.on("pong", () => silence.refresh());
  peer.on("close", (code, reason) => {
    clearTimeout(silence);
    clearInterval(asking);
    answer.reject(new Error("The process that holds the session hung up"));
    const wasTold = code >= 4000 || code === CLOSE.serverStopping;
    if (isJoined) line.close(wasTold ? code : CLOSE.tryAgain, String(reason));
  });
  return answer.promise;
}
