import { dirname } from "node:path";
import type { Kysely } from "kysely";
import { type AnyTables, lookAt, nameOf, type Place } from "../as-it-is.ts";
import { reasonOf } from "../database.ts";
import { isoDate } from "../tables.ts";
import { type Counts, writeBackup } from "./backup-file.ts";
import { pagesOf, tablesAfter } from "./layout.ts";

/** Writes one moment of the database to `file`, whether or not a server is using it. */
export async function backUp(place: Place, file: string, wallMs: number): Promise<Counts> {
  const counts = await lookAt(place, (snapshot, migrations) => writeSnapshot(snapshot, migrations, file, wallMs));
  if (counts) return counts;
  throw new Error(
    `There is no Romp database at ${nameOf(place)}, so nothing was backed up. ` +
      "Give this command the same DATA_DIR or DATABASE_URL as the server.",
  );
}

export async function writeSnapshot(
  snapshot: Kysely<AnyTables>,
  migrations: string[],
  file: string,
  wallMs: number,
): Promise<Counts> {
  const pages = pagesOf(snapshot, await tablesAfter(migrations));
  return writeBackup(file, { madeAt: isoDate(wallMs), migrations }, pages).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "ENOENT" ? `there is no folder ${dirname(file)}.` : reasonOf(cause);
    throw new Error(`Cannot back up to ${file}: ${reason}`, { cause });
  });
}
