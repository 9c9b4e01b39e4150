import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { setImmediate } from "node:timers/promises";
import { onTestFinished } from "vitest";

/**
 * Watches every TCP socket that this process opens or accepts from now on. The function that it gives waits until each
 * byte written has been read. Unlike a ping, that works through a proxy that is holding data until the clock moves.
 */
export function watchWires(): () => Promise<void> {
  const sockets: Socket[] = [];
  const note = (message: unknown) => sockets.push((message as { socket: Socket }).socket);
  for (const channel of ["net.client.socket", "net.server.socket"]) {
    subscribe(channel, note);
    onTestFinished(() => void unsubscribe(channel, note));
  }
  return async () => {
    do await setImmediate();
    while (sockets.reduce((sum, { bytesWritten, bytesRead }) => sum + bytesWritten - bytesRead, 0) !== 0);
  };
}
