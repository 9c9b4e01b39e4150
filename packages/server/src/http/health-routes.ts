import { Refusal } from "@romp/shared/protocol/codes";
import { Router } from "express";
import type { Services } from "../room/services.ts";
import { type Database, reasonOf } from "../storage/database.ts";
import { errorBody } from "./errors.ts";

/** Under the time that health checkers wait, so that they hear the cause. */
export const HEALTH_WAIT_MS = 2000;

/** Changes nothing, but fails as a save would on a database that is read-only, locked or missing a table. */
function tryWriting(db: Database): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const table of ["accounts", "worlds", "characters"] as const) {
      await transaction
        .deleteFrom(table)
        .where((row) => row.lit(false))
        .execute();
    }
  });
}

/** `/healthz` says that the process serves, which is all that a race needs. `/health` asks the database too. */
export function healthRoutes(db: Database, { worlds, clock, log }: Services): Router {
  // Anyone may ask, so those who ask at once share one try, and leave the other connections to the saves.
  let trying: Promise<string | null> | undefined;

  function findProblem(): Promise<string | null> {
    trying ??= tryWriting(db)
      .then(() => null, reasonOf)
      .finally(() => {
        trying = undefined;
      });
    const late = Promise.withResolvers<string>();
    const cancel = clock.after(HEALTH_WAIT_MS, () => late.resolve(`no answer in ${HEALTH_WAIT_MS} ms`));
    return Promise.race([trying, late.promise]).finally(cancel);
  }

  let lastProblem: string | null = null;
  return Router()
    .get("/healthz", (_request, response) => void response.json({ ok: true }))
    .get("/health", async (_request, response) => {
      // A full disk shows only when something is really written.
      const problem = (await findProblem()) ?? (worlds.isFailing ? "a world's saves are failing" : null);
      if (problem !== null && problem !== lastProblem) log.error(`The database is unusable: ${problem}`);
      lastProblem = problem;
      if (problem === null) response.json({ ok: true });
      else response.status(503).json({ ok: false, ...errorBody(Refusal.of("INTERNAL", "databaseDown")) });
    });
}
