import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { pino } from "pino";
import { parseBody } from "../http/errors.ts";
import type { Settings } from "../settings.ts";
import { setPassword } from "../storage/accounts.ts";
import { registrationSchema } from "../storage/credentials.ts";
import { openDatabase } from "../storage/database.ts";
import { Passwords } from "../storage/passwords.ts";

/** The first line of standard input. At a terminal it is not shown, so it is asked for twice. */
async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const input = createInterface({ input: process.stdin, output: unseen, terminal });
  const lines = input[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const { value, done } = await lines.next();
    if (terminal) process.stderr.write("\n");
    if (done) throw new Error("No password was given on standard input, so nothing has changed.");
    return value;
  }
  try {
    const password = await ask("New password: ");
    if (terminal && password !== (await ask("Again: "))) throw new Error("Those differ, so nothing has changed.");
    return password;
  } finally {
    input.close();
  }
}

/** It takes no lock on the data folder, so it works beside a running server. */
export async function resetPassword(typedEmail: string, { DATA_DIR, DATABASE_URL }: Settings): Promise<void> {
  const place = DATABASE_URL ? "the database at DATABASE_URL" : join(DATA_DIR, "romp.sqlite");
  if (!DATABASE_URL && !existsSync(place)) {
    throw new Error(`There is no database at ${place}. Set DATA_DIR or DATABASE_URL as the server has it.`);
  }
  const { email, password } = parseBody(registrationSchema, { email: typedEmail, password: await readPassword() });
  const passwordHash = await new Passwords().hash(password);
  await using db = await openDatabase({ dataDir: DATA_DIR, databaseUrl: DATABASE_URL, log: pino({ level: "silent" }) });
  if (!(await setPassword(db, passwordHash, "email", email))) throw new Error(`${email} has no account in ${place}.`);
  console.log(`${email} has a new password, and is signed out everywhere.`);
}
