import { RedisDriver } from "@colyseus/redis-driver";
import { Refusal } from "@romp/shared/protocol/codes";
import { type IRoomCache, matchMaker, type SortOptions } from "colyseus";
import type { Redis } from "ioredis";

/**
 * Colyseus's driver, except that this process's own rooms never wait for Redis: a phone that drops mid-race gets its
 * seat back through an outage. `redis` must queue commands while it is away, and so delivers the writes later.
 */
export class RoomListings extends RedisDriver {
  readonly #own = new Map<string, IRoomCache>();
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  override persist(room: IRoomCache): Promise<boolean> {
    if (room.roomId) this.#own.set(room.roomId, room);
    return this.#ifConnected(super.persist(room));
  }

  override update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return this.#ifConnected(super.update(...change));
  }

  override remove(roomId: string): Promise<boolean> {
    this.#own.delete(roomId);
    return this.#ifConnected(super.remove(roomId));
  }

  override async findOne(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache> {
    return this.#own.get(conditions.roomId ?? "") ?? super.findOne(conditions, order);
  }

  override async query(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache[]> {
    if (this.#redis.status !== "ready") throw Refusal.of("INTERNAL", "redisDown");
    return super.query(conditions, order);
  }

  /** Redis may come back from an old snapshot, which lists rooms that have ended and phases that have passed. */
  async correct(): Promise<void> {
    const listed = await this.query({ processId: matchMaker.processId });
    const ended = listed.filter(({ roomId }) => !this.#own.has(roomId));
    await Promise.all([
      ...ended.map(({ roomId }) => this.remove(roomId)),
      ...Array.from(this.#own.values(), (room) => this.persist(room)),
    ]);
  }

  #ifConnected(write: Promise<boolean>): Promise<boolean> {
    const written = write.catch(() => false);
    return this.#redis.status === "ready" ? written : Promise.resolve(true);
  }
}
