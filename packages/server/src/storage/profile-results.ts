/** A profile's days and bests. */
import { type Best, PROFILE_LIMITS, type Profile, WAYS } from "@romp/shared/protocol/progress";
import type { Outcome } from "@romp/shared/session/progress/logbooks";
import { type Kysely, sql } from "kysely";
import { dayAt } from "./calendar.ts";
import { isoDate, type Tables } from "./tables.ts";

export const KEPT_MS = PROFILE_LIMITS.days * 86_400_000;
const CONTEST = ["game", "course", "way", "is_assisted"] as const;

export function readDays(db: Kysely<Tables>, profileId: string): Promise<Profile["days"]> {
  return db
    .selectFrom("profile_days")
    .select(["day", "way", "active_ms as activeMs", "games"])
    .where("profile_id", "=", profileId)
    .orderBy("day")
    .orderBy("way")
    .execute();
}

export async function readBests(db: Kysely<Tables>, profileId: string): Promise<Profile["bests"]> {
  const rows = await db.selectFrom("profile_bests").selectAll().where("profile_id", "=", profileId).execute();
  return rows.map(({ profile_id: _, is_assisted, is_timed, ghost, ...best }) => ({
    ...best,
    isAssisted: is_assisted === 1,
    isTimed: is_timed === 1,
    ghost: JSON.parse(ghost),
  }));
}

async function addToDay(db: Kysely<Tables>, profile_id: string, day: string, outcome: Outcome): Promise<void> {
  for (const way of WAYS) {
    const [active_ms, games] = [Math.round(outcome.activeMs[way]), Number(outcome.finished === way)];
    if (active_ms + games === 0) continue;
    await db
      .insertInto("profile_days")
      .values({ profile_id, day, way, active_ms, games })
      .onConflict((conflict) =>
        conflict.columns(["profile_id", "day", "way"]).doUpdateSet((row) => ({
          active_ms: row("profile_days.active_ms", "+", active_ms),
          games: row("profile_days.games", "+", games),
        })),
      )
      .execute();
  }
}

/** The stored one is compared again here, since the profile may have done better in another party meanwhile. */
async function offerBest(db: Kysely<Tables>, profile_id: string, day: string, best: Best): Promise<void> {
  const { game, course, way, edition, value, isTimed } = best;
  const result = { edition, value, day, is_timed: Number(isTimed), ghost: JSON.stringify(best.ghost) };
  await db
    .insertInto("profile_bests")
    .values({ profile_id, game, course, way, is_assisted: Number(best.isAssisted), ...result })
    .onConflict((conflict) =>
      conflict
        .columns(["profile_id", ...CONTEST])
        .doUpdateSet(result)
        .where((old) =>
          old("profile_bests.edition", "!=", edition).or("profile_bests.value", isTimed ? ">" : "<", value),
        ),
    )
    .execute();
}

async function forgetOldestBests(db: Kysely<Tables>, profileId: string): Promise<void> {
  const newest = db
    .selectFrom("profile_bests")
    .select(CONTEST)
    .where("profile_id", "=", profileId)
    .orderBy("day", "desc")
    .limit(PROFILE_LIMITS.bests);
  const contest = sql`(${sql.join(CONTEST.map((column) => sql.ref(column)))})`;
  await db.deleteFrom("profile_bests").where("profile_id", "=", profileId).where(contest, "not in", newest).execute();
}

/** All or nothing. A profile that has been deleted since is left deleted. */
export function writeOutcome(db: Kysely<Tables>, profileId: string, outcome: Outcome, wallMs: number): Promise<void> {
  return db.transaction().execute(async (db) => {
    const profile = await db
      .updateTable("profiles")
      .set({ used_at: isoDate(wallMs) })
      .where("id", "=", profileId)
      .returning("time_zone")
      .executeTakeFirst();
    if (!profile) return;
    const [day, oldest] = [dayAt(wallMs, profile.time_zone), dayAt(wallMs - KEPT_MS, profile.time_zone)];
    await addToDay(db, profileId, day, outcome);
    await db.deleteFrom("profile_days").where("profile_id", "=", profileId).where("day", "<=", oldest).execute();
    for (const best of outcome.bests) await offerBest(db, profileId, day, best);
    if (outcome.bests.length > 0) await forgetOldestBests(db, profileId);
  });
}
