import { Refusal } from "@romp/shared/protocol/codes";
import { type Best, PROFILE_LIMITS, type Profile, type ProfileName } from "@romp/shared/protocol/progress";
import { distinctName } from "@romp/shared/protocol/typed-text";
import { type Kysely, type Selectable, sql } from "kysely";
import { nanoid } from "nanoid";
import type { Logger } from "pino";
import type { Clock } from "../clock.ts";
import { limiter, spend } from "./attempts.ts";
import { dayAt, knownTimeZone } from "./calendar.ts";
import type { Database } from "./database.ts";
import { Recorder } from "./profile-recorder.ts";
import { KEPT_MS, readBests, readDays } from "./profile-results.ts";
import { isoDate, type Tables } from "./tables.ts";

/** In 15 minutes. It is enough for two classes behind one router. */
export const NEW_PROFILES_PER_ADDRESS = 80;
/** In 15 minutes, by one phone or screen. */
const PROFILE_REQUESTS = 400;

/** Every question about a profile names its owner, so nobody can reach another's. */
export type Owner = { device_key: string } | { room_id: string };

type Row = Selectable<Tables["profiles"]>;

interface NewProfile {
  name: string;
  timeZone?: string;
  personId?: string;
}

function rowsOf(db: Kysely<Tables>, owner: Owner): Promise<Row[]> {
  return db
    .selectFrom("profiles")
    .selectAll()
    .where(({ and }) => and(owner))
    .orderBy("created_at")
    .orderBy("name")
    .execute();
}

export class Profiles {
  readonly recorder: Recorder;
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #newPerAddress = limiter(NEW_PROFILES_PER_ADDRESS);
  readonly #requests = limiter(PROFILE_REQUESTS);

  constructor(db: Database, clock: Clock, log: Logger) {
    this.#db = db;
    this.#clock = clock;
    this.recorder = new Recorder(db, clock, log);
  }

  /** Oldest first. */
  async list(owner: Owner): Promise<ProfileName[]> {
    return (await rowsOf(this.#db, owner)).map(({ id, name, person_id }) => ({ id, name, personId: person_id }));
  }

  async inUseOn(device_key: string): Promise<string | undefined> {
    return (await rowsOf(this.#db, { device_key })).find(({ is_in_use }) => is_in_use)?.id;
  }

  /** A room's profiles go by their people's names, which the host may have changed. */
  async followNames(room_id: string, people: readonly { id: string; name: string }[]): Promise<void> {
    for (const row of await rowsOf(this.#db, { room_id })) {
      const { name } = people.find(({ id }) => id === row.person_id) ?? row;
      if (name !== row.name) await this.#db.updateTable("profiles").set({ name }).where("id", "=", row.id).execute();
    }
  }

  /** Counts one request by this member of a party. */
  allow(asker: string): Promise<void> {
    return spend(this.#requests, asker);
  }

  /** Which of its profiles a device plays as from now on, if any. */
  async markInUse(device_key: string, id: string | null): Promise<void> {
    await this.#db
      .updateTable("profiles")
      .set((row) => ({
        is_in_use: row
          .case()
          .when("id", "=", id ?? "")
          .then(sql.lit(1))
          .else(sql.lit(0))
          .end(),
      }))
      .where("device_key", "=", device_key)
      .execute();
  }

  /** Gives its id. */
  async create(owner: Owner, { name, timeZone, personId }: NewProfile, address: string): Promise<string> {
    await spend(this.#newPerAddress, address);
    const wallMs = this.#clock.wallMs();
    // A phone that has lost its id can no longer delete its profiles, so they must not stay for ever.
    await this.#db
      .deleteFrom("profiles")
      .where("used_at", "<", isoDate(wallMs - KEPT_MS))
      .execute();
    return this.#db.transaction().execute(async (db) => {
      const siblings = await rowsOf(db, owner);
      const max = "room_id" in owner ? PROFILE_LIMITS.perRoom : PROFILE_LIMITS.perDevice;
      const isTaken = personId
        ? siblings.some((it) => it.person_id === personId)
        : distinctName(name, siblings) !== name;
      if (isTaken) throw Refusal.of("CONFLICT", "profileExists", { name });
      if (siblings.length >= max) throw Refusal.of("CONFLICT", "tooManyProfiles", { max });
      const all = await db.selectFrom("profiles").select(db.fn.countAll().as("count")).executeTakeFirstOrThrow();
      if (Number(all.count) >= PROFILE_LIMITS.perServer)
        throw Refusal.of("CONFLICT", "noRoomForProfiles", { max: PROFILE_LIMITS.perServer });
      const id = nanoid();
      const dates = { time_zone: knownTimeZone(timeZone), created_at: isoDate(wallMs), used_at: isoDate(wallMs) };
      await db
        .insertInto("profiles")
        .values({ id, ...owner, person_id: personId, name, is_in_use: 0, ...dates })
        .execute();
      return id;
    });
  }

  /** For play. Its days follow the person to a new time zone. */
  async open(owner: Owner, id: string, timeZone?: string): Promise<{ name: string; bests: Best[] }> {
    const row = await this.#find(owner, id);
    const time_zone = timeZone === undefined ? row.time_zone : knownTimeZone(timeZone);
    if (time_zone !== row.time_zone)
      await this.#db.updateTable("profiles").set({ time_zone }).where("id", "=", id).execute();
    return { name: row.name, bests: await readBests(this.#db, id) };
  }

  async read(owner: Owner, id: string): Promise<Profile> {
    const { name, created_at: createdAt, time_zone: timeZone } = await this.#find(owner, id);
    const [days, bests] = [await readDays(this.#db, id), await readBests(this.#db, id)];
    return { id, name, createdAt, timeZone, today: dayAt(this.#clock.wallMs(), timeZone), days, bests };
  }

  async delete(owner: Owner, id: string): Promise<void> {
    await this.#find(owner, id);
    await this.#db.deleteFrom("profiles").where("id", "=", id).execute();
  }

  /** Another's profile looks the same as none. The id is compared here, as PostgreSQL rejects some text outright. */
  async #find(owner: Owner, id: string): Promise<Row> {
    await this.recorder.flush();
    const row = (await rowsOf(this.#db, owner)).find((it) => it.id === id);
    if (!row) throw Refusal.of("NOT_FOUND", "noSuchProfile");
    return row;
  }
}
