import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { whyIdIsTaken } from "@romp/shared/games/offer";
import { GAMES } from "@romp/shared/games/registry";
import { GAME_ID } from "@romp/shared/kit/check-rules";

function findsKit(folder: string): boolean {
  try {
    return Boolean(createRequire(join(folder, "rules.ts")).resolve("romp/kit"));
  } catch {
    return false;
  }
}

/** Copies the template to a new folder, named `id`, in `parent`. `rompRoot` is where Romp's package.json is. */
export function writeNewGame(id: string, parent: string, rompRoot: string): void {
  if (!GAME_ID.test(id)) {
    throw new Error(
      `"${id}" cannot name a game. Use up to 40 small letters, digits and hyphens, and begin with a letter.`,
    );
  }
  const taken = whyIdIsTaken(GAMES, id);
  if (taken) throw new Error(`A game called "${id}" ${taken}. Choose another name.`);
  const folder = join(parent, id);
  if (existsSync(folder))
    throw new Error(`${folder} is already there, and has been left as it is. Choose another name.`);

  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
  const template = join(rompRoot, "template");
  const files = readdirSync(template).map((name) => [name, readFileSync(join(template, name), "utf8")] as const);
  mkdirSync(folder);
  for (const [name, text] of files) {
    writeFileSync(join(folder, name), text.replaceAll('"my-game"', `"${id}"`).replaceAll('"My game"', `"${title}"`));
  }
  // A Romp that is global, a checkout or in npx's cache is nowhere that the test and the editor would look.
  if (findsKit(folder)) return;
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(rompRoot, join(folder, "node_modules/romp"), "junction");
}
