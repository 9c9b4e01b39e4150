/** Reading a folder of recordings, for `pose:eval` and `motion:eval`. */
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";

export function listClips(folder: string): string[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  if (files.length === 0) throw new Error("It holds no .json clips.");
  return files.sort();
}

export function parseClip<Clip>(schema: z.ZodType<Clip>, folder: string, file: string): Clip {
  const parsed = schema.safeParse(JSON.parse(readFileSync(join(folder, file), "utf8")));
  if (!parsed.success) throw new Error(z.prettifyError({ issues: parsed.error.issues.slice(0, 3) }));
  return parsed.data;
}

function attempt<Value>(subject: string, work: () => Value[]): Value[] {
  try {
    return work();
  } catch (error) {
    console.error(`Cannot evaluate ${subject}: ${(error as Error).message}`);
    process.exitCode = 1;
    return [];
  }
}

/** A bad file is reported and fails the run, but the other clips are still evaluated. */
export function evaluateFolder<Result>(dir: string, evaluate: (folder: string, file: string) => Result): Result[] {
  // npm runs scripts from the project's root, and leaves the folder the command was typed in here.
  const folder = resolve(process.env.INIT_CWD ?? ".", dir);
  const files = attempt(`the folder ${folder}`, () => listClips(folder));
  return files.flatMap((file) => attempt(file, () => [evaluate(folder, file)]));
}
