import { createRequire } from "node:module";
import { formatOf, isPlain } from "@romp/shared/words/catalogue";
import { type ESTree, type Plugin, parseSync, transformWithOxc, Visitor } from "vite";

const PARSER = "@formatjs/icu-messageformat-parser";
/** Importing this gives every catalogue on the page the parser. */
const WITH_PARSER = "virtual:message-parser";
/** A game from outside brings catalogues that this build has never seen. */
const LOADS_OUTSIDE_GAMES = /\/outside-face\.ts$/;

const formatterPath = createRequire(import.meta.resolve("@romp/shared/words/catalogue")).resolve("intl-messageformat");
const parserPath = createRequire(formatterPath).resolve(PARSER);

/** Replaces each message of a module's catalogues with what it parses to. One that is not written out needs the parser. */
export function compileCatalogues(source: string): { code: string; needsParser: boolean } {
  const messages: (ESTree.Node | undefined)[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [, table] }) {
      if (callee.type !== "Identifier" || callee.name !== "catalogue") return;
      if (table?.type !== "ObjectExpression") messages.push(table);
      else messages.push(...table.properties.map((entry) => (entry.type === "Property" ? entry.value : entry)));
    },
  }).visit(parseSync("source.ts", source).program);

  let code = source;
  let needsParser = false;
  for (const node of messages.toReversed()) {
    if (node?.type !== "Literal" || typeof node.value !== "string") needsParser = true;
    else if (!isPlain(node.value)) {
      code = code.slice(0, node.start) + JSON.stringify(formatOf(node.value).getAst()) + code.slice(node.end);
    }
  }
  return { code, needsParser };
}

/** Parses messages during the build, which keeps the ICU parser out of a phone's first load. */
export function compileMessages(): Plugin {
  return {
    name: "romp:compile-messages",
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
        const withParser = (code: string): string => `${code}\nimport "${WITH_PARSER}";`;
        if (LOADS_OUTSIDE_GAMES.test(id)) return withParser(source);
        if (!source.includes("catalogue(")) return null;
        const { code, needsParser } = compileCatalogues(source);
        return needsParser ? withParser(code) : code;
      },
    },
  };
}
