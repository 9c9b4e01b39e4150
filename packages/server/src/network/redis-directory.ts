import { Refusal } from "@romp/shared/protocol/codes";
import { type IRoomCache, matchMaker } from "colyseus";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import type { Directory } from "./directory.ts";

export const RENEW_EVERY_MS = 2000;
/** A dead process renews nothing, so its codes are free again after this long. */
const LEASE_MS = 10_000;
/** After Redis returns empty, the other processes need this long to put their entries back. */
const REFILL_MS = 2 * RENEW_EVERY_MS;

const codeKey = (code: string): string => `romp:code:${code}`;
const hostKey = (host: string): string => `romp:host:${host}`;
const processKey = (processId: string): string => `romp:process:${processId}`;
const unavailable = (): Refusal => Refusal.of("INTERNAL", "lookupDown");

/** Codes as leases in Redis. Each process's memory is the truth about its own, and Redis is only how others learn it. */
export class RedisDirectory implements Directory {
  leasedUntilMs = Number.NEGATIVE_INFINITY;
  readonly #own = new Map<string, string>();
  readonly #redis: Redis;
  readonly #address: string;
  readonly #clock: Clock;
  readonly #log: Logger;
  #returnedAtMs = Number.NEGATIVE_INFINITY;

  constructor(redis: Redis, publicAddress: string, clock: Clock, log: Logger) {
    this.#redis = redis;
    this.#address = publicAddress;
    this.#clock = clock;
    this.#log = log;
    redis.on("ready", () => {
      this.#returnedAtMs = clock.now();
    });
  }

  async renew(): Promise<void> {
    const pipeline = this.#redis.pipeline().set(hostKey(new URL(`http://${this.#address}`).host), "1", "PX", LEASE_MS);
    if (matchMaker.processId) pipeline.set(processKey(matchMaker.processId), "1", "PX", LEASE_MS);
    for (const [code, sessionId] of this.#own) pipeline.set(codeKey(code), sessionId, "PX", LEASE_MS);
    const askedAtMs = this.#clock.now();
    if ((await pipeline.exec())?.every(([error]) => !error)) this.leasedUntilMs = askedAtMs + LEASE_MS;
  }

  /** Takes the rooms of dead processes off the list. Each suspect is asked first, and is spared if it answers. */
  async forgetTheDead(): Promise<void> {
    if (!this.#isSettled) return;
    // That notices a crash at once, by its closed sockets. A machine that loses power closes none.
    await matchMaker.healthCheckAllProcesses();
    for (const { processId } of await matchMaker.stats.fetchAll()) {
      if (!(await this.#redis.exists(processKey(processId)))) await matchMaker.healthCheckProcessId(processId);
    }
  }

  async claim(code: string, sessionId: string): Promise<boolean> {
    if (!this.#isSettled) throw unavailable();
    if (this.#own.has(code) || !(await this.#redis.set(codeKey(code), sessionId, "PX", LEASE_MS, "NX"))) return false;
    this.#own.set(code, sessionId);
    return true;
  }

  release(code: string): void {
    // If this fails, the lease runs out instead.
    if (this.#own.delete(code)) this.#redis.del(codeKey(code)).catch(() => {});
  }

  async idOf(code: string): Promise<string | null> {
    return this.#own.get(code) ?? this.#look(() => this.#redis.get(codeKey(code)));
  }

  async count(): Promise<number> {
    if (!this.#isSettled) throw unavailable();
    return (await matchMaker.stats.fetchAll()).reduce((sum, { roomCount }) => sum + roomCount, 0);
  }

  async roomOf(sessionId: string): Promise<IRoomCache | null> {
    if (matchMaker.getLocalRoomById(sessionId)) return (await matchMaker.getRoomById(sessionId)) ?? null;
    return this.#look(async () => {
      const room = await matchMaker.getRoomById(sessionId);
      if (!room || room.processId === matchMaker.processId) return null;
      if (room.publicAddress !== this.#address) return room;
      this.#log.warn("Another process has this PUBLIC_ADDRESS. Unless it has just died, give each one its own");
      return null;
    });
  }

  async isPeer(host: string): Promise<boolean> {
    return this.#redis.status === "ready" && (await this.#redis.exists(hostKey(host))) > 0;
  }

  async close(): Promise<void> {
    await this.#redis.quit().catch(() => this.#redis.disconnect());
  }

  /** Whether something missing from Redis really does not exist. */
  get #isSettled(): boolean {
    return this.#redis.status === "ready" && this.#clock.now() - this.#returnedAtMs >= REFILL_MS;
  }

  /** A wrong "no such party" would make a display give up on one that is still running. */
  async #look<Found>(find: () => Promise<Found | null>): Promise<Found | null> {
    const found = this.#redis.status === "ready" ? await find() : null;
    if (found === null && !this.#isSettled) throw unavailable();
    return found;
  }
}
