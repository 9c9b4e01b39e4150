import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { reasonOf } from "./database.ts";
import { isBusy } from "./sqlite.ts";

/** For a server that is still stopping when its successor starts. */
const WAIT_MS = 2000;

/**
 * Keeps other servers out of a data folder until the returned function is called, or throws and says who has it.
 *
 * The lock is the operating system's, so it ends with the process however that ends. Node can take one only through
 * SQLite. It is on an empty file of its own, which leaves the database open to a backup.
 */
export function lockFolder(dataDir: string, wallMs: number): () => void {
  const note = join(dataDir, "romp.lock.txt");
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(dataDir, "romp.lock"), { timeout: WAIT_MS });
    lock.exec("pragma journal_mode = memory; begin immediate");
  } catch (cause) {
    lock?.close();
    if (!isBusy(cause)) throw new Error(`Cannot use DATA_DIR, ${dataDir}: ${reasonOf(cause)}`, { cause });
    throw new Error(
      `Another Romp (${readHolder(note)}) is using the data folder ${dataDir}. Stop it, or set DATA_DIR to another.`,
    );
  }
  try {
    writeFileSync(note, `process ${process.pid} on ${hostname()}, since ${new Date(wallMs).toISOString()}\n`);
  } catch {
    // The note is only for the message above, and a full disk should not stop a party.
  }
  return () => {
    rmSync(note, { force: true });
    lock.close();
  };
}

/** Who has the folder, or null if nobody does. It makes no file and does not wait. */
export function holderOf(dataDir: string): string | null {
  const file = join(dataDir, "romp.lock");
  if (!existsSync(file)) return null;
  try {
    using lock = new DatabaseSync(file);
    lock.exec("pragma journal_mode = memory; begin immediate");
    return null;
  } catch (error) {
    return isBusy(error) ? readHolder(join(dataDir, "romp.lock.txt")) : null;
  }
}

function readHolder(note: string): string {
  try {
    return readFileSync(note, "utf8").trim();
  } catch {
    return "which has not said who it is";
  }
}
