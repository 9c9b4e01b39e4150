import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

/** Beyond this, the characters that have gone longest without a change are forgotten. */
export const MAX_CHARACTERS_PER_WORLD = 1000;

export async function readCharacters(db: Kysely<Tables>, worldId: string): Promise<Record<string, unknown>> {
  const rows = await db.selectFrom("characters").select(["id", "data"]).where("world_id", "=", worldId).execute();
  return Object.fromEntries(rows.map(({ id, data }) => [id, JSON.parse(data)]));
}

/** `characters` holds JSON by id. */
export async function writeCharacters(
  db: Kysely<Tables>,
  worldId: string,
  characters: ReadonlyMap<string, string>,
  changedAt: string,
): Promise<void> {
  if (characters.size === 0) return;
  const rows = [...characters].slice(-MAX_CHARACTERS_PER_WORLD);
  await db
    .insertInto("characters")
    .values(rows.map(([id, data]) => ({ world_id: worldId, id, data, changed_at: changedAt })))
    .onConflict((conflict) =>
      conflict
        .columns(["world_id", "id"])
        .doUpdateSet((row) => ({ data: row.ref("excluded.data"), changed_at: changedAt })),
    )
    .execute();

  const kept = db
    .selectFrom("characters")
    .select("id")
    .where("world_id", "=", worldId)
    .orderBy("changed_at", "desc")
    .limit(MAX_CHARACTERS_PER_WORLD);
  await db.deleteFrom("characters").where("world_id", "=", worldId).where("id", "not in", kept).execute();
}
