import { hash } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";
import { DOOR_PREFIX } from "@romp/shared/protocol/invite";
import type { RoomSetup } from "@romp/shared/session/room/room-setup";
import type { Selectable, Updateable } from "kysely";
import { customAlphabet, nanoid } from "nanoid";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Clock } from "../clock.ts";
import { spend } from "./attempts.ts";
import type { Database } from "./database.ts";
import { isoDate, type Tables } from "./tables.ts";

/** Longer than any school holiday. */
export const UNUSED_AFTER_DAYS = 180;
/** From one address, in each process: enough for a staff room. */
export const ROOMS_PER_HOUR = 30;
const DAY_MS = 24 * 3600_000;

/** No punctuation, which a chat app would take for the end of the link. */
const randomText = customAlphabet("abcdefghijkmnpqrstuvwxyz23456789");
/** 160 random bits cannot be guessed from their hash, so it needs no salt and can be looked up. */
const newKey = (): string => randomText(32);
const newDoor = (): string => DOOR_PREFIX + randomText(16);
export const hashRoomKey = (key: string): string => hash("sha256", key, "base64url");

export type StoredRoom = Selectable<Tables["rooms"]>;
export const setupIn = ({ setup }: StoredRoom): RoomSetup => JSON.parse(setup) as RoomSetup;
/** What its party knows of a room. */
export type RoomLabel = Pick<StoredRoom, "id" | "name" | "door">;

/** The saved rooms. Each is in at most one party, which alone may change its setup. */
export class Rooms {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #max: number;
  readonly #saves = new RateLimiterMemory({ points: ROOMS_PER_HOUR, duration: 3600 });
  readonly #writes = new Set<Promise<unknown>>();

  constructor(db: Database, clock: Clock, max: number) {
    this.#db = db;
    this.#clock = clock;
    this.#max = max;
  }

  /** The key is given here and by `replaceKey`, and can never be read back. */
  async create(
    name: string,
    setup: RoomSetup,
    sessionId: string,
    address: string,
  ): Promise<{ room: RoomLabel; key: string }> {
    await spend(this.#saves, address);
    await this.#makeSpace();
    const [room, key, now] = [{ id: nanoid(), name, door: newDoor() }, newKey(), isoDate(this.#clock.wallMs())];
    const rest = { key_hash: hashRoomKey(key), setup: JSON.stringify(setup), session_id: sessionId };
    await this.#db
      .insertInto("rooms")
      .values({ ...room, ...rest, created_at: now, opened_at: now })
      .execute();
    return { room, key };
  }

  find(column: "id" | "key_hash" | "door", value: string): Promise<StoredRoom | undefined> {
    return this.#db.selectFrom("rooms").selectAll().where(column, "=", value).executeTakeFirst();
  }

  async withKey(keyHash: string): Promise<StoredRoom> {
    const room = await this.find("key_hash", keyHash);
    if (!room) throw Refusal.of("INVALID_TOKEN", "bookmarkGone");
    return room;
  }

  /** Moves the room into a new party, unless another has got there since `room` was read. */
  async claim(room: StoredRoom, sessionId: string): Promise<boolean> {
    return (await this.#updateIn(room.id, room.session_id, { session_id: sessionId })) !== undefined;
  }

  /** Gives the room as it is now, or nothing if it has been deleted or is in another party. */
  keep(id: string, sessionId: string, setup: RoomSetup, isOver: boolean): Promise<RoomLabel | undefined> {
    return this.#updateIn(id, sessionId, { setup: JSON.stringify(setup), session_id: isOver ? null : sessionId });
  }

  /** Has `settled` wait for a party's writes. */
  track(writing: Promise<void>): Promise<void> {
    this.#writes.add(writing);
    return writing.finally(() => this.#writes.delete(writing));
  }

  /** Until what this process's parties have kept so far is stored, or has failed. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#writes);
  }

  rename(id: string, name: string): Promise<void> {
    return this.#update(id, { name });
  }

  replaceDoor(id: string): Promise<void> {
    return this.#update(id, { door: newDoor() });
  }

  async replaceKey(id: string): Promise<string> {
    const key = newKey();
    await this.#update(id, { key_hash: hashRoomKey(key) });
    return key;
  }

  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom("rooms").where("id", "=", id).execute();
  }

  async #update(id: string, change: Updateable<Tables["rooms"]>): Promise<void> {
    await this.#db.updateTable("rooms").set(change).where("id", "=", id).execute();
  }

  #updateIn(id: string, sessionId: string | null, change: Updateable<Tables["rooms"]>): Promise<RoomLabel | undefined> {
    return this.#db
      .updateTable("rooms")
      .set({ ...change, opened_at: isoDate(this.#clock.wallMs()) })
      .where("id", "=", id)
      .where("session_id", sessionId === null ? "is" : "=", sessionId)
      .returning(["id", "name", "door"])
      .executeTakeFirst();
  }

  /** Nothing is deleted for its age alone. When the server is full, the room unused for longest gives way. */
  async #makeSpace(): Promise<void> {
    if (this.#max === 0) throw Refusal.of("FORBIDDEN", "roomsOff");
    const rooms = this.#db.selectFrom("rooms");
    const { count } = await rooms.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow();
    if (Number(count) < this.#max) return;
    const longAgo = isoDate(this.#clock.wallMs() - UNUSED_AFTER_DAYS * DAY_MS);
    const unused = rooms.select("id").where("opened_at", "<", longAgo).orderBy("opened_at").limit(1);
    const { numDeletedRows } = await this.#db.deleteFrom("rooms").where("id", "in", unused).executeTakeFirst();
    if (!numDeletedRows) throw Refusal.of("SERVER_FULL", "tooManyRooms", { max: this.#max });
  }
}
