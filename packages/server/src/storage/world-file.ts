/** One world as a file, to keep or to take to another server. */
import { hash } from "node:crypto";
import type { Game, WorldSave } from "@romp/shared/games/game";
import { Refusal } from "@romp/shared/protocol/codes";
import { cleanName } from "@romp/shared/protocol/typed-text";
import { defaultOptions } from "@romp/shared/session/session";
import { z } from "zod";
import type { NewWorld, WorldListing } from "./catalog.ts";
import { MAX_CHARACTERS_PER_WORLD } from "./characters.ts";

const FORMAT = "romp-world";
const VERSION = 1;

const label = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const envelope = z.object({ sha256: z.string(), world: z.unknown() });
const world = z.object({
  name: z.string().max(1000).transform(cleanName).refine(Boolean),
  seed: z.int32().min(0),
  data: z.unknown(),
  characters: z
    .record(z.string().regex(/^(account|device):[\w-]{1,64}$/), z.unknown())
    .refine((characters) => Object.keys(characters).length <= MAX_CHARACTERS_PER_WORLD),
});

/** It catches accidents. Anyone can work it out, so nothing is trusted for having it. */
const checksumOf = (contents: unknown): string => hash("sha256", JSON.stringify(contents ?? null));

export function writeWorldFile({ name, seed }: WorldListing, { data, characters }: WorldSave): object {
  const kept = Object.fromEntries(Object.entries(characters).slice(-MAX_CHARACTERS_PER_WORLD));
  const contents = { name, seed, data, characters: kept };
  return { format: FORMAT, version: VERSION, sha256: checksumOf(contents), world: contents };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Gives the world as one of `games` would save it, so that nothing else in the file is ever stored. */
export function readWorldFile(bytes: Uint8Array, games: readonly Game[]): NewWorld {
  // The decoder drops the byte-order mark that some editors add.
  const text = new TextDecoder().decode(bytes);
  const file: unknown = attempt(() => JSON.parse(text));
  const version = label.safeParse(file).data?.version;
  if (version === undefined) {
    throw Refusal.of("VALIDATION_ERROR", text.includes(`"${FORMAT}"`) ? "worldFileDamaged" : "notAWorldFile");
  }
  if (version > VERSION) throw Refusal.of("VALIDATION_ERROR", "worldFileNewer");
  const sealed = envelope.safeParse(file).data;
  const isWhole = sealed && sealed.sha256 === attempt(() => checksumOf(sealed.world));
  const parsed = isWhole && world.safeParse(sealed.world).data;
  if (!parsed) throw Refusal.of("VALIDATION_ERROR", "worldFileDamaged");

  const { name, seed, ...written } = parsed;
  for (const game of games.filter(({ save }) => save)) {
    const saved = attempt(() => game.save?.(game.setup({ seed, options: defaultOptions(game), saved: written })));
    if (saved) return { name, contents: { seed, saved } };
  }
  throw Refusal.of("VALIDATION_ERROR", "worldFileUnreadable");
}
