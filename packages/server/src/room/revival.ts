import { Refusal } from "@romp/shared/protocol/codes";
import { SAVED_VERSION, type SavedSession } from "@romp/shared/session/saved";
import { type IRoomCache, matchMaker } from "colyseus";
import type { Caller } from "../network/callers.ts";
import type { PartyRow } from "../storage/party-rows.ts";
import { unreachable } from "./codes.ts";
import { reopenWorld } from "./hosted-world.ts";
import { rethrowRefusal } from "./inbox.ts";
import { ROOM_NAME } from "./party-room.ts";
import type { PartyOptions } from "./party-setup.ts";
import type { Services } from "./services.ts";

/** Longer than a dead process's lease on the database, and shorter than a page waits for an answer. */
const PATIENCE_MS = 9000;
const ASK_EVERY_MS = 200;

/**
 * Finds a party's room. One whose process has stopped or died is brought back here, when the first of its people
 * knocks. So the load balancer spreads a dead process's parties, and those that nobody wants cost nothing.
 */
export class Revival {
  /** By session id. All who knock meanwhile wait for the same answer. */
  readonly #underWay = new Map<string, Promise<IRoomCache | null>>();
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Null only if there is certainly no such party. */
  async roomOf(id: string, caller: Caller): Promise<IRoomCache | null> {
    const room = this.#underWay.has(id) ? null : await this.#services.directory.roomOf(id);
    if (room) return room;
    const reviving = this.#underWay.get(id) ?? this.#waitFor(id, caller).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, reviving);
    return reviving;
  }

  async #waitFor(id: string, caller: Caller): Promise<IRoomCache | null> {
    const { clock, directory, parties } = this.#services;
    const ask = <Answer>(query: Promise<Answer>): Promise<Answer> =>
      query.catch(() => Promise.reject(Refusal.of("INTERNAL", "lookupDown")));
    for (const giveUpAtMs = clock.now() + PATIENCE_MS; clock.now() < giveUpAtMs && !parties.isStopping; ) {
      const saved = !parties.own(id)?.hasEnded && (await ask(parties.rows.find("id", id)));
      if (!saved) return null;
      // Its holder has two leases, this one in Redis and one on the row, and keeps the party while either lasts.
      const isHeld = parties.own(id) || (await directory.idOf(saved.code)) === id;
      const row = isHeld ? undefined : await ask(parties.rows.take(id));
      if (row) return this.#revive(row, caller);
      await new Promise<void>((wake) => clock.after(ASK_EVERY_MS, wake));
      const room = await directory.roomOf(id);
      if (room) return room;
    }
    throw unreachable();
  }

  async #revive(row: PartyRow, creator: Caller): Promise<IRoomCache | null> {
    const { id, code, data } = row;
    const { offer, parties, log } = this.#services;
    try {
      const saved: SavedSession = JSON.parse(data);
      // During an upgrade, a newer process will take it.
      if (saved.version > SAVED_VERSION) throw unreachable();
      const game = offer.find(saved.game) ?? offer.named(undefined);
      const opened = saved.world && (await reopenWorld(this.#services, game, saved.world, id));
      if (saved.world && !opened) throw new Error("Its world is gone, or is open in another party");
      const options: PartyOptions = { id, game, isCup: false, playerCount: null, opened, creator, saved, code };
      return await matchMaker.createRoom(ROOM_NAME, options).catch(rethrowRefusal);
    } catch (err) {
      const isPassing = err instanceof Refusal;
      // If this fails, the lease runs out instead.
      await (isPassing ? parties.rows.write(row, "release") : parties.rows.remove(id)).catch(() => {});
      if (isPassing) throw err;
      log.warn({ err, sessionId: id }, "A saved party could not be brought back");
      return null;
    }
  }
}
