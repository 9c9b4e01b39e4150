import type { WorldSave } from "@romp/shared/games/game";
import { Refusal } from "@romp/shared/protocol/codes";
import { within } from "../clock.ts";
import { Catalog, type WorldListing } from "./catalog.ts";
import { readCharacters } from "./characters.ts";
import type { Database } from "./database.ts";
import { isFree, Lease } from "./lease.ts";
import { OpenWorld, type Saving } from "./open-world.ts";

export type { OpenWorld };

export const SHUTDOWN_WAIT_MS = 3000;
export const REOPEN_WAIT_MS = 8000;

const notOwner = (): Refusal => Refusal.of("NOT_OWNER", "notWorldOwner");

/** The worlds that this process has open, each in one session. */
export class Worlds {
  readonly catalog: Catalog;
  readonly #db: Database;
  readonly #saving: Saving;
  readonly #held = new Map<string, { world: OpenWorld; sessionId: string }>();
  /** For each world being opened or deleted, the end of the line of requests for it. */
  readonly #lines = new Map<string, Promise<unknown>>();
  #stopping = false;

  constructor({ db, ...saving }: Saving & { db: Database }) {
    this.catalog = new Catalog(db, saving.clock);
    this.#db = db;
    this.#saving = saving;
  }

  /** Whether any world's latest save failed. */
  get isFailing(): boolean {
    return [...this.#held.values()].some(({ world }) => world.isFailing);
  }

  /** `openIn` is the session that has it already. That session's process may have died in the last few seconds. */
  async open(worldId: string, accountId: string, sessionId: string): Promise<OpenWorld | { openIn: string }> {
    const listing = await this.catalog.find(worldId, accountId);
    if (!listing) throw notOwner();
    return this.#inTurn(worldId, async (openIn) => {
      if (openIn !== null) return { openIn };
      const lease = new Lease(worldId, this.#db, this.#saving.clock);
      const taken = await lease.take(sessionId);
      if (!taken) throw notOwner();
      if ("openIn" in taken) return taken;
      const world = new OpenWorld({ ...listing, ownerId: accountId, saved: taken.saved }, lease, this.#saving);
      this.#held.set(worldId, { world, sessionId });
      void world.ended.then(() => this.#held.delete(worldId));
      if (this.#stopping) await world.close();
      this.#refuseIfStopping();
      return world;
    });
  }

  /** An account's worlds. One that is open names its session. */
  async list(accountId: string): Promise<(WorldListing & { openIn?: string })[]> {
    const elsewhere = await this.#db
      .selectFrom("worlds")
      .select(["id", "lease_session_id"])
      .where("owner_id", "=", accountId)
      .where((row) => row.not(isFree(row, this.#db, this.#saving.clock)))
      .execute();
    return (await this.catalog.list(accountId)).map((listing) => {
      const held = this.#held.get(listing.id);
      const openIn = held
        ? held.world.isOpen && held.sessionId
        : elsewhere.find(({ id }) => id === listing.id)?.lease_session_id;
      return openIn ? { ...listing, openIn } : listing;
    });
  }

  /** A world that another process has open is read as last saved. */
  read(worldId: string): Promise<WorldSave> {
    return this.#inTurn(worldId, async () => {
      const held = this.#held.get(worldId)?.world;
      if (held?.isOpen) return held.current;
      return this.#db.transaction().execute(async (db) => {
        const world = await db.selectFrom("worlds").select("data").where("id", "=", worldId).executeTakeFirst();
        if (!world) throw Refusal.of("NOT_FOUND", "noSuchWorld");
        return { data: JSON.parse(world.data), characters: await readCharacters(db, worldId) };
      });
    });
  }

  /** Tells a session here of its world's new name or owner. One in another process finds out by itself. */
  async retitle(worldId: string): Promise<void> {
    await this.#held.get(worldId)?.world.renew();
  }

  /** Has the session here that holds a world let go of it, if it no longer needs it. */
  askFor(worldId: string): void {
    this.#held.get(worldId)?.world.askFor();
  }

  async delete(worldId: string, accountId: string): Promise<void> {
    await this.catalog.get(worldId, accountId);
    await this.#inTurn(worldId, async (openIn) => {
      if (openIn === null) {
        await this.#db
          .deleteFrom("worlds")
          .where("id", "=", worldId)
          .where((row) => isFree(row, this.#db, this.#saving.clock))
          .execute();
      }
      if (await this.catalog.find(worldId, accountId)) {
        throw Refusal.of("CONFLICT", "worldInUse");
      }
    });
  }

  /** Saves and releases every world, for shutdown. A database that does not answer cannot hold that up for long. */
  async closeAll(): Promise<void> {
    this.#stopping = true;
    const closing = [...this.#held.values()].map(({ world }) => world.close());
    if (await within(this.#saving.clock, SHUTDOWN_WAIT_MS, Promise.all([...closing, ...this.#lines.values()]))) return;
    for (const { world } of this.#held.values()) {
      this.#saving.log.error({ worldId: world.id }, "stopping with a world's latest changes unsaved");
      world.abandon();
    }
  }

  /** Runs `act` alone for its world, after any last save, and tells it which session here has the world. */
  #inTurn<Result>(worldId: string, act: (openIn: string | null) => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.#lines.get(worldId)).then(async () => {
      const held = this.#held.get(worldId);
      if (held && !held.world.isOpen && !(await within(this.#saving.clock, REOPEN_WAIT_MS, held.world.ended))) {
        throw Refusal.of("INTERNAL", "worldSaving");
      }
      this.#refuseIfStopping();
      return act(held?.world.isOpen ? held.sessionId : null);
    });
    const line: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#lines.get(worldId) === line && this.#lines.delete(worldId),
    );
    this.#lines.set(worldId, line);
    return result;
  }

  #refuseIfStopping(): void {
    if (this.#stopping) throw Refusal.of("INTERNAL", "serverStopping");
  }
}
