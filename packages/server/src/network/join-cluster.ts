// It adds the methods that inspect a room, which the monitor of any process may call on this one.
import "@colyseus/monitor";
import { RedisPresence } from "@colyseus/redis-presence";
import { type MatchMakerDriver, matchMaker, type Presence } from "colyseus";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import { type Clock, every } from "../clock.ts";
import type { Settings } from "../settings.ts";
import type { Directory } from "./directory.ts";
import { RENEW_EVERY_MS, RedisDirectory } from "./redis-directory.ts";
import { RoomListings } from "./room-listings.ts";

const RECONNECT_MS = 250;
/** A Redis that has gone without closing its sockets counts as lost after this long. */
const SILENCE_MS = 5000;

/** Where rooms and codes are listed, and how processes reach each other. Colyseus closes the first two. */
export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  directory: Directory;
}

/** Connects to Redis, and keeps this process's entries there true through restarts of Redis and deaths of peers. */
export async function joinCluster(
  { REDIS_URL = "", PUBLIC_ADDRESS = "" }: Settings,
  clock: Clock,
  log: Logger,
): Promise<Cluster> {
  let lastError: Error | undefined;
  const always = { retryStrategy: () => RECONNECT_MS, socketTimeout: SILENCE_MS, keepAlive: SILENCE_MS, family: 0 };
  const connect = (options: RedisOptions): Redis =>
    new Redis(REDIS_URL, { ...always, ...options }).on("error", (error) => {
      lastError = error;
    });
  // Lookups fail at once while Redis is away. Colyseus's commands wait for it instead, since nothing would retry them.
  const lookups = connect({ lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  await lookups.connect().catch(() => {
    lookups.disconnect();
    throw new Error(`Cannot reach Redis at REDIS_URL: ${lastError?.message}`);
  });
  const presence = new RedisPresence(connect({ maxRetriesPerRequest: null }));
  const listings = connect({ maxRetriesPerRequest: null });
  const driver = new RoomListings(listings);
  const directory = new RedisDirectory(lookups, PUBLIC_ADDRESS, clock, log);
  await directory.renew();

  const isServing = (): boolean => matchMaker.state === matchMaker.MatchMakerState.READY;
  const warn = (err: unknown): void => log.warn({ err }, "This process's entries in Redis were not renewed");
  async function mend(): Promise<void> {
    if (lookups.status !== "ready" || !isServing()) return;
    // Colyseus looks for dead processes only among those with statistics, which it would restore once a minute.
    await Promise.all([directory.renew(), matchMaker.stats.persist(), matchMaker.restoreMissingRoomCaches()]);
    await directory.forgetTheDead();
  }

  const stopMending = every(clock, RENEW_EVERY_MS, () => void mend().catch(warn));
  const warnOfLoss = (): void => log.warn("Lost Redis. Parties carry on, but none can start until it returns");
  listings.on("ready", () => isServing() && driver.correct().catch(warn));
  lookups.once("reconnecting", warnOfLoss).on("ready", () => {
    log.info("Redis is back");
    lookups.once("reconnecting", warnOfLoss);
    mend().catch(warn);
  });
  lookups.on("end", stopMending);
  return { presence, driver, directory };
}
