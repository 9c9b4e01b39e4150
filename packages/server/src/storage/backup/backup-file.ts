/**
 * A backup is lines of JSON in gzip, whose checksum shows damage: a header, pages of rows, and a count of each table's.
 * The rows are as the header's migrations left them, and are the same from either engine.
 */
import { createReadStream, createWriteStream } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { pipeline, promises as streams } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import { createGunzip, createGzip } from "node:zlib";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Page } from "./layout.ts";

const FORMAT = 1;

const markSchema = z.object({ romp: z.literal("backup"), format: z.number() });
const headerSchema = z.object({ madeAt: z.iso.datetime(), migrations: z.array(z.string()).min(1) });
const rowSchema = z.record(z.string(), z.union([z.string(), z.number(), z.null()]));
const lineSchema = z.union([
  z.object({ table: z.string(), rows: z.array(rowSchema).min(1) }),
  z.object({ counts: z.record(z.string(), z.number()) }),
]);

export type Header = z.output<typeof headerSchema>;
/** Rows by table. An empty table is not listed. */
export type Counts = Record<string, number>;

function count(counts: Counts, { table, rows }: Page): void {
  counts[table] = (counts[table] ?? 0) + rows.length;
}

/** `file` changes in one step, once all of the backup is on the disk, and only if it was absent or a backup. */
export async function writeBackup(file: string, header: Header, pages: AsyncIterable<Page>): Promise<Counts> {
  const target = await realpath(file).catch(() => file);
  const existing = await stat(target).catch(() => null);
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isBackup(target))))) {
    const what = existing.isDirectory() ? "is a folder" : "exists and is not a Romp backup";
    throw new Error(`it ${what}. Name a new file.`);
  }

  const counts: Counts = {};
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ romp: "backup", format: FORMAT, ...header })}\n`;
    for await (const page of pages) {
      count(counts, page);
      yield `${JSON.stringify(page)}\n`;
    }
    yield `${JSON.stringify({ counts })}\n`;
  }
  const draft = `${target}.${nanoid(6)}.part`;
  try {
    // It holds emails and password hashes.
    await streams.pipeline(lines, createGzip(), createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }));
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
  return counts;
}

/** Not by `readline`, which also breaks at U+2028, and JSON leaves that as it is. */
async function* linesOf(file: string): AsyncGenerator<unknown> {
  let unfinished = "";
  // A failure of either stream is thrown by the loop.
  const unpacked = pipeline(createReadStream(file), createGunzip(), () => {});
  for await (const text of unpacked.setEncoding("utf8")) {
    const lines: string[] = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

async function isBackup(file: string): Promise<boolean> {
  await using lines = linesOf(file);
  return markSchema.safeParse((await lines.next().catch(() => null))?.value).success;
}

export class NotABackup extends Error {}
export class NewerBackup extends Error {}

/** Damage may show only at the end, so nothing that `load` was given counts until this returns. */
export async function readBackup(
  file: string,
  load: (header: Header, pages: AsyncIterable<Page>) => Promise<void>,
): Promise<Header & { counts: Counts }> {
  await using lines = linesOf(file);
  const { value: first } = await lines.next().catch((error: unknown) => {
    throw error instanceof SyntaxError ? new NotABackup() : error;
  });
  const mark = markSchema.safeParse(first);
  if (!mark.success) throw new NotABackup();
  if (mark.data.format > FORMAT) throw new NewerBackup(`format ${mark.data.format}`);
  const header = headerSchema.parse(first);

  const counts: Counts = {};
  async function* pages(): AsyncGenerator<Page> {
    let promised: Counts | null = null;
    for await (const text of lines) {
      const line = lineSchema.parse(text);
      if ("counts" in line) promised = line.counts;
      else {
        count(counts, line);
        yield line;
      }
    }
    if (!isDeepStrictEqual(promised, counts)) throw new Error("some of it is missing");
  }
  await load(header, pages());
  return { ...header, counts };
}
