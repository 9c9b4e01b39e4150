/**
 * Takes the words out of the pages' scripts. Each chunk's become a pack: a file for each language, already parsed. An
 * `import()` first waits for the packs of all that it will run, so a page fetches one language, and each part of it late.
 */
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { formatOf, isPlain, type Table } from "@romp/shared/words/catalogue";
import { LANGUAGES, type Language } from "@romp/shared/words/language";
import { TRANSLATIONS } from "@romp/shared/words/translations";
import { type Plugin, type Rolldown, transformWithOxc } from "vite";
import { cataloguesIn, type WrittenCatalogue } from "./catalogues.ts";

const PARSER = "@formatjs/icu-messageformat-parser";
/** Importing this gives every catalogue on the page the parser. */
const WITH_PARSER = "virtual:message-parser";
/** A game from outside brings catalogues that this build has never seen. */
const LOADS_OUTSIDE_GAMES = /\/outside-face\.ts$/;

const formatterPath = createRequire(import.meta.resolve("@romp/shared/words/catalogue")).resolve("intl-messageformat");
const parserPath = createRequire(formatterPath).resolve(PARSER);

/** Puts other arguments in place of the messages of each catalogue that is written out. */
export function rewriteCatalogues(source: string, argumentsFor: (found: WrittenCatalogue) => string) {
  const all = cataloguesIn(source);
  const catalogues = all.filter((found) => found !== null);
  let code = source;
  for (const found of catalogues.toReversed()) {
    code = code.slice(0, found.start) + argumentsFor(found) + code.slice(found.end);
  }
  return { code, catalogues, needsParser: all.includes(null) };
}

/** A message that has no translation yet is left in English. */
export function packOf(catalogues: { area: string; messages: Table }[], language: Language): string {
  const tables = catalogues.map(({ area, messages }) => {
    const compiled = Object.entries(messages).map(([key, english]) => {
      const message = TRANSLATIONS[language][area]?.[key] ?? english;
      try {
        return [key, isPlain(message) ? message : formatOf(message).getAst()];
      } catch (cause) {
        throw new Error(`The message ${key} of ${area}, in ${language}, is not valid ICU: ${message}`, { cause });
      }
    });
    return [area, Object.fromEntries(compiled)];
  });
  return JSON.stringify(Object.fromEntries(tables));
}

type Chunks = Record<string, Rolldown.RenderedChunk>;

/** A chunk, and all that runs before it does. */
function withImports(file: string, chunks: Chunks, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const imported of chunks[file]?.imports ?? []) withImports(imported, chunks, found);
  return found;
}

function packMessages(): Plugin {
  const byModule = new Map<string, WrittenCatalogue[]>();
  const packNames = new Map<string, string>();

  /** Emits the chunk's pack the first time, under a name that changes with what it says in any language. */
  function packFor(context: Rolldown.PluginContext, chunk: Rolldown.RenderedChunk | undefined): string[] {
    const catalogues = chunk?.moduleIds.flatMap((id) => byModule.get(id) ?? []) ?? [];
    if (!chunk || catalogues.length === 0) return [];
    let name = packNames.get(chunk.fileName);
    if (!name) {
      const packs = LANGUAGES.map((language) => packOf(catalogues, language));
      name = `words-${createHash("sha256").update(packs.join()).digest("hex").slice(0, 8)}`;
      packNames.set(chunk.fileName, name);
      for (const [index, source] of packs.entries()) {
        context.emitFile({ type: "asset", fileName: `assets/${name}.${LANGUAGES[index]}.json`, source });
      }
    }
    return [name];
  }

  return {
    name: "romp:pack-messages",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: [new RegExp(`^${PARSER}$`), new RegExp(`^${WITH_PARSER}$`)] },
      handler(id, importer) {
        return id === PARSER ? this.resolve(`${PARSER}/no-parser.js`, importer) : `\0${id}`;
      },
    },
    load: {
      filter: { id: new RegExp(`^\0${WITH_PARSER}$`) },
      handler: () => `
        import { IntlMessageFormat } from ${JSON.stringify(formatterPath)};
        import { parse } from ${JSON.stringify(parserPath)};
        IntlMessageFormat.__parse = parse;`,
    },
    transform: {
      filter: { id: [/\.ts$/, /intl-messageformat\/index\.js$/] },
      handler(source, id) {
        // The library has static blocks, which are newer than the floor, and which the build's own target would keep.
        if (id.endsWith(".js")) return transformWithOxc(source, id, { target: "es2021" });
        const fromPack = ({ area }: WrittenCatalogue): string => `{}, rompWords.of(${JSON.stringify(area)})`;
        const { code, catalogues, needsParser } = rewriteCatalogues(source, fromPack);
        byModule.set(id, catalogues);
        if (needsParser || LOADS_OUTSIDE_GAMES.test(id)) return `${code}\nimport "${WITH_PARSER}";`;
        return code === source ? null : code;
      },
    },
    renderChunk(code, chunk, _output, { chunks }) {
      const running = withImports(chunk.fileName, chunks);
      const packsOf = (files: Iterable<string>): string[] => [...files].flatMap((it) => packFor(this, chunks[it]));
      if (chunk.isEntry && packsOf(running).length > 0) this.error(`${chunk.name} has words before it can fetch any.`);
      const early: string[] = [];
      const waiting = code.replace(/\bimport\("(\.[^"]+)"\)/g, (call, path: string) => {
        const needed = withImports(posix.join(posix.dirname(chunk.fileName), path), chunks);
        const packs = packsOf([...needed].filter((file) => !running.has(file)));
        if (packs.length === 0) return call;
        const load = `rompWords.load(${JSON.stringify(packs)})`;
        // A page's first words come alongside its scripts, and a failure is met again at the import.
        if (chunk.isEntry) early.push(`globalThis.rompWords && ${load}.catch(() => {});`);
        return `${load}.then(() => ${call})`;
      });
      return waiting === code ? null : [waiting, ...early].join("\n");
    },
  };
}

/** The development server has no chunks, so there each catalogue is given all its translations. */
function inlineTranslations(): Plugin {
  const withTranslations = ({ area, messages }: WrittenCatalogue): string => {
    const translations = Object.fromEntries(LANGUAGES.map((language) => [language, TRANSLATIONS[language][area]]));
    return `${JSON.stringify(messages)}, ${JSON.stringify(translations)}`;
  };
  return {
    name: "romp:inline-translations",
    apply: "serve",
    enforce: "pre",
    transform: {
      filter: { id: /\.ts$/, code: "catalogue(" },
      handler: (source) => rewriteCatalogues(source, withTranslations).code,
    },
  };
}

export const compileMessages = (): Plugin[] => [packMessages(), inlineTranslations()];
