import { hash } from "node:crypto";
import { SourceMap, setSourceMapsSupport } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import type { Game } from "@romp/shared/games/game";
import { listingOf } from "@romp/shared/games/listing";
import * as kit from "@romp/shared/kit/index";
import { inLanguage } from "@romp/shared/words/catalogue";
import { LANGUAGES } from "@romp/shared/words/language";
import type { RulesScript } from "./bundle.ts";
import { LoadFailure } from "./load-failure.ts";

/** An endless loop at the top of a file would otherwise stop every party. */
const LOAD_WITHIN_MS = 2000;

function requireKit(name: string): typeof kit {
  if (name === "romp/kit") return kit;
  throw new Error(`Rules run on the server, so they cannot import "${name}".`);
}

function asGame(exported: unknown): Game {
  if (!(exported instanceof Object && "rules" in exported)) {
    throw new Error("Its default export must be what defineGame returns.");
  }
  const game = exported as unknown as Game;
  // A title that cannot be said would otherwise fail the whole list of games.
  for (const language of LANGUAGES) JSON.stringify(listingOf(game, game.words && inLanguage(game.words, language)));
  return game;
}

/** The first place in the maker's own files that an error's stack passes through. */
function placeOf(stack: string, folder: string, name: string, map: SourceMap): [file: string, line?: number] {
  const [, line, column] = new RegExp(`${name}:(\\d+):(\\d+)`).exec(stack) ?? [];
  const origin = map.findOrigin(Number(line), Number(column));
  return line && "fileName" in origin
    ? [resolve(folder, origin.fileName), origin.lineNumber]
    : [join(folder, "rules.ts")];
}

/** Runs a bundled rules.ts in this process, with all its rights: this is no sandbox. */
export function runRules(folder: string, { code, sourceMap }: RulesScript): Game {
  const name = `romp-rules-${hash("sha256", folder + code)}`;
  const map = JSON.parse(sourceMap);
  const sources = map.sources.map((source: string) => pathToFileURL(resolve(folder, source)).href);
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify({ ...map, sources })).toString("base64")}`;
  const module: { exports?: { default?: unknown } } = {};
  try {
    // Mapped stacks are for exceptions in play. One at loading is placed by `placeOf`, from the plain stack.
    setSourceMapsSupport(true, { generatedCode: true });
    // biome-ignore lint/security/noGlobalEval: Node maps stacks for `eval`, and never frees what `import` loads.
    const start = globalThis.eval(
      `(require, module) => {${code}\n}\n//# sourceURL=${name}\n//# sourceMappingURL=${mapUrl}`,
    );
    setSourceMapsSupport(false);
    runInNewContext(
      "start()",
      { start: () => start(requireKit, module) },
      { timeout: LOAD_WITHIN_MS, displayErrors: false },
    );
    return asGame(module.exports?.default);
  } catch (error) {
    const { message = String(error), stack = "" } = Object(error) as Partial<Error>;
    throw new LoadFailure(message, ...placeOf(stack, folder, name, new SourceMap(map)));
  } finally {
    setSourceMapsSupport(true, { generatedCode: true });
  }
}
