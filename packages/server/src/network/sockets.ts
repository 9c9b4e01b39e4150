import type { WebSocket } from "ws";
import { type Clock, every } from "../clock.ts";
import type { Settings } from "../settings.ts";

export const MAX_FRAME_BYTES = 4096;
/** Several seconds of the busiest stream there is: 50 players as JSON. */
const MAX_UNSENT_BYTES = 1_000_000;

function dropIfNotReading(socket: WebSocket): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
}

/** Both doors send through this, so that a client that stops reading cannot fill the server's memory. */
export function sendOrDrop(socket: WebSocket, data: string | Uint8Array): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.send(data);
  dropIfNotReading(socket);
}

/** A locked phone closes nothing: its socket just goes quiet. Each socket has its own timers, to spread the pings. */
export function watchLiveness(socket: WebSocket, clock: Clock, settings: Settings): void {
  const giveTime = (): (() => void) => clock.after(settings.WS_PING_TIMEOUT_MS, () => socket.terminate());
  let cancelDrop = giveTime();
  const stopPinging = every(clock, settings.WS_PING_INTERVAL_MS, () => socket.ping());
  socket.on("pong", () => {
    cancelDrop();
    cancelDrop = giveTime();
  });
  socket.on("ping", () => dropIfNotReading(socket));
  socket.on("close", () => {
    cancelDrop();
    stopPinging();
  });
}
