import { CLOSE } from "@romp/shared/protocol/codes";
import type { WebSocket } from "ws";
import type { Clock } from "../clock.ts";

export const MAX_UNJOINED_PER_ADDRESS = 128;
const MAX_UNJOINED = 1024;
export const JOIN_WITHIN_MS = 120_000;

/** The sockets that are in no session. No session's cap counts them, so they have their own. */
export class Doorstep {
  readonly #waiting = new Map<WebSocket, { address: string; cancel: () => void }>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(socket: WebSocket, address: string): void {
    this.remove(socket);
    const neighbours = [...this.#waiting.values()].filter((other) => other.address === address).length;
    if (this.#waiting.size >= MAX_UNJOINED || neighbours >= MAX_UNJOINED_PER_ADDRESS) {
      socket.close(CLOSE.tryAgain, "Too many sockets that have not joined");
    } else if (socket.readyState === socket.OPEN) {
      const cancel = this.#clock.after(JOIN_WITHIN_MS, () => socket.close(CLOSE.neverJoined, "Did not join a party"));
      this.#waiting.set(socket, { address, cancel });
    }
  }

  remove(socket: WebSocket): void {
    this.#waiting.get(socket)?.cancel();
    this.#waiting.delete(socket);
  }
}
