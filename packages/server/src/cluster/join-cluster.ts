import { matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import { type Clock, every } from "../clock.ts";
import type { Directory } from "../party/directory.ts";
import type { Backplane } from "../rooms/rooms.ts";
import type { Settings } from "../settings.ts";
import { RENEW_EVERY_MS, RedisDirectory } from "./redis-directory.ts";

const RECONNECT_MS = 250;

/** Connects to Redis, and keeps this process's entries there true through restarts of Redis and deaths of peers. */
export async function joinCluster(
  { REDIS_URL = "", PUBLIC_ADDRESS = "" }: Settings,
  clock: Clock,
  log: Logger,
): Promise<Backplane & { directory: Directory }> {
  let lastError: Error | undefined;
  const connect = (options: RedisOptions): Redis =>
    new Redis(REDIS_URL, { retryStrategy: () => RECONNECT_MS, family: 0, ...options }).on("error", (error) => {
      lastError = error;
    });
  // Lookups fail at once while Redis is away. Colyseus's writes wait for it instead, since nothing would retry them.
  const lookups = connect({ lazyConnect: true, enableOfflineQueue: false, commandTimeout: 2000 });
  await lookups.connect().catch(() => {
    lookups.disconnect();
    throw new Error(`Cannot reach Redis at REDIS_URL: ${lastError?.message}`);
  });
  const presence = new RedisPresence(connect({ maxRetriesPerRequest: null }));
  const driver = new RedisDriver(connect({ maxRetriesPerRequest: null }));
  const directory = new RedisDirectory(lookups, PUBLIC_ADDRESS, clock);
  await directory.renew();

  async function mend(): Promise<void> {
    if (lookups.status !== "ready" || matchMaker.state !== matchMaker.MatchMakerState.READY) return;
    try {
      await Promise.all([directory.renew(), matchMaker.restoreMissingRoomCaches()]);
      if (directory.isSettled) await matchMaker.healthCheckAllProcesses();
    } catch (err) {
      log.warn({ err }, "This process's entries in Redis were not renewed");
    }
  }

  const stopMending = every(clock, RENEW_EVERY_MS, () => void mend());
  const warnOfLoss = (): void => log.warn("Lost Redis. Parties carry on, but nobody can join until it returns");
  lookups.once("reconnecting", warnOfLoss).on("ready", () => {
    log.info("Redis is back");
    lookups.once("reconnecting", warnOfLoss);
    void mend();
  });
  lookups.on("end", () => {
    stopMending();
    presence.shutdown();
    void driver.shutdown();
  });
  return { presence, driver, directory };
}
