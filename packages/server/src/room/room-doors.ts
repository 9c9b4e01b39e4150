import { Refusal } from "@romp/shared/protocol/codes";
import { sessionIdOf } from "@romp/shared/protocol/invite";
import type { DoorState } from "@romp/shared/protocol/room";
import type { Caller } from "../network/callers.ts";
import type { Matchmaking } from "./matchmaking.ts";
import type { Services } from "./services.ts";

/** Under the 30 s after which many proxies give up on a quiet request. It also bounds the cost of a lost ring. */
export const LONGEST_WAIT_MS = 25_000;
/** In each process. A school is one address. */
export const MAX_WAITING = { perAddress: 1000, inAll: 10_000 };

/** Answers the devices that are on a saved room's link, holding each question until there is news. */
export class RoomDoors {
  readonly #matchmaking: Matchmaking;
  readonly #services: Services;
  readonly #waitingAt = new Map<string, number>();
  #waiting = 0;
  /** Lookups that began at a ring, each shared by everyone who heard it. */
  readonly #fresh = new Map<string, Promise<DoorState>>();

  constructor(matchmaking: Matchmaking, services: Services) {
    this.#matchmaking = matchmaking;
    this.#services = services;
  }

  async look(door: string, caller: Caller): Promise<DoorState> {
    const room = await this.#services.rooms.find("door", door);
    if (!room) throw Refusal.of("NOT_FOUND", "doorGone");
    const sessionId = await this.#matchmaking.partyIn(room, caller);
    return { name: room.name, joinId: sessionId && this.#services.codes.inviteTo(sessionId) };
  }

  /** `known` is the session that the asker knows to be in the room, or null for none. `gone` aborts if they hang up. */
  async waitForNews(door: string, known: string | null, caller: Caller, gone: AbortSignal): Promise<DoorState> {
    const { address } = caller;
    if (this.#waiting >= MAX_WAITING.inAll || (this.#waitingAt.get(address) ?? 0) >= MAX_WAITING.perAddress) {
      throw Refusal.of("RATE_LIMITED", "tooManyJoins");
    }
    const news = Promise.withResolvers<{ state: Promise<DoorState> } | null>();
    // It listens before it looks, so that no ring falls between the two.
    const stops = [
      this.#services.doorbell.listen(door, () => news.resolve({ state: this.#lookAfresh(door, caller) })),
      this.#services.clock.after(LONGEST_WAIT_MS, () => news.resolve(null)),
    ];
    gone.addEventListener("abort", () => news.resolve(null));
    this.#count(address, 1);
    try {
      const state = await this.look(door, caller);
      if ((state.joinId && sessionIdOf(state.joinId)) !== known) return state;
      return await ((await news.promise)?.state ?? state);
    } finally {
      for (const stop of stops) stop();
      this.#count(address, -1);
    }
  }

  #lookAfresh(door: string, caller: Caller): Promise<DoorState> {
    let state = this.#fresh.get(door);
    if (!state) {
      state = this.look(door, caller);
      // Whoever awaits it hears of a failure. There may be nobody.
      state.catch(() => {});
      this.#fresh.set(door, state);
      queueMicrotask(() => this.#fresh.delete(door));
    }
    return state;
  }

  #count(address: string, change: number): void {
    const count = (this.#waitingAt.get(address) ?? 0) + change;
    this.#waiting += change;
    if (count > 0) this.#waitingAt.set(address, count);
    else this.#waitingAt.delete(address);
  }
}
