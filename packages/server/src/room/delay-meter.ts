import { randomInt } from "node:crypto";
import { MOST_DELAY_MS } from "@romp/shared/session/own-screens";
import type { Seat, Session } from "@romp/shared/session/session";
import type { PartyClient } from "./member.ts";

const PROBE_EVERY_MS = 1000;
/** The median of this many is not moved by a page that was busy for a moment. */
const TRIPS_KEPT = 7;

interface Timing {
  probe: { id: number; sentAtMs: number } | null;
  tripsMs: number[];
}

/**
 * Times the round trip to each screen that a far-away player looks at: a cue takes half of it to reach them, and their
 * move the other half to come back. People in the room look at the big screen, and are never timed.
 */
export class DelayMeter {
  readonly #session: Session;
  readonly #members: ReadonlyMap<string, PartyClient>;
  readonly #timings = new WeakMap<PartyClient, Timing>();
  #dueAtMs = 0;

  constructor(session: Session, members: ReadonlyMap<string, PartyClient>) {
    this.#session = session;
    this.#members = members;
  }

  tick(nowMs: number): void {
    if (nowMs < this.#dueAtMs) return;
    this.#dueAtMs = nowMs + PROBE_EVERY_MS;
    const { seats, displays } = this.#session;
    const hasOtherScreens = displays.some(({ isCreator }) => !isCreator);
    for (const seat of seats) {
      const screen = hasOtherScreens && this.#screenOf(seat);
      const tripsMs = screen ? this.#probe(screen, nowMs).tripsMs.toSorted((one, other) => one - other) : [];
      seat.delayMs = Math.min(MOST_DELAY_MS, Math.round(tripsMs[(tripsMs.length - 1) >> 1] ?? 0));
    }
  }

  /** The client says nothing of time. It can only be slow, since it cannot answer a probe that it has not had. */
  hear(client: PartyClient, id: number, nowMs: number): void {
    const timing = this.#timings.get(client);
    if (timing?.probe?.id !== id) return;
    timing.tripsMs = [...timing.tripsMs, nowMs - timing.probe.sentAtMs].slice(-TRIPS_KEPT);
    timing.probe = null;
  }

  /** One probe is out at a time, so a screen that never answers is asked once. */
  #probe(screen: PartyClient, nowMs: number): Timing {
    const timing = this.#timings.get(screen) ?? { probe: null, tripsMs: [] };
    this.#timings.set(screen, timing);
    if (timing.probe) return timing;
    timing.probe = { id: randomInt(2 ** 31), sentAtMs: nowMs };
    screen.send("delay:probe", { id: timing.probe.id });
    return timing;
  }

  /** Their own, or a watching screen that shares their address when the big screen does not: one in their home. */
  #screenOf({ playerId }: Seat): PartyClient | undefined {
    const { displays } = this.#session;
    const addressOf = (id = ""): string | undefined => this.#members.get(id)?.userData.caller.address;
    const [home, room] = [addressOf(playerId), addressOf(displays.find(({ isCreator }) => isCreator)?.id)];
    const screen =
      displays.find(({ seatId }) => seatId === playerId) ??
      (room && home !== room && displays.find(({ id, seatId }) => !seatId && addressOf(id) === home));
    return screen ? this.#members.get(screen.id) : undefined;
  }
}
