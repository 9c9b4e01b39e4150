import { matchMaker } from "colyseus";
import type { Logger } from "pino";

const CHANNEL = "romp:doors";

/** Tells every process that a saved room has opened, closed or changed. A ring can be lost while Redis is away. */
export class Doorbell {
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Once Colyseus has started. One subscription serves every door. */
  async connect(): Promise<void> {
    await matchMaker.presence.subscribe(CHANNEL, (door: string) => {
      for (const listener of this.#listeners.get(door) ?? []) listener();
    });
  }

  ring(door: string): void {
    Promise.resolve(matchMaker.presence.publish(CHANNEL, door)).catch((err: unknown) =>
      this.#log.warn({ err }, "Those waiting for a room were not told of it"),
    );
  }

  /** Returns how to stop. */
  listen(door: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(door) ?? new Set();
    this.#listeners.set(door, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(door);
    };
  }
}
