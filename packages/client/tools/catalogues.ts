/** Reads catalogues from their source, without running it. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Table } from "@romp/shared/words/catalogue";
import { type ESTree, parseSync, Visitor } from "vite";

export interface WrittenCatalogue {
  area: string;
  messages: Table;
  /** Where its messages are in the source. */
  start: number;
  end: number;
}

function textOf(node: ESTree.Node | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
}

function written([name, argument, translations]: ESTree.Node[]): WrittenCatalogue | null {
  const area = textOf(name);
  const table = argument?.type === "TSSatisfiesExpression" ? argument.expression : argument;
  if (!area || !argument || table?.type !== "ObjectExpression" || translations) return null;
  const messages: Record<string, string> = {};
  for (const entry of table.properties) {
    if (entry.type !== "Property" || entry.computed) return null;
    const [key, message] = [entry.key.type === "Identifier" ? entry.key.name : textOf(entry.key), textOf(entry.value)];
    if (key === undefined || message === undefined) return null;
    messages[key] = message;
  }
  return { area, messages, start: argument.start, end: argument.end };
}

/** Null stands for one that is not simply written out, or that brings its own translations. */
export function cataloguesIn(source: string): (WrittenCatalogue | null)[] {
  const found: (WrittenCatalogue | null)[] = [];
  if (!source.includes("catalogue(")) return found;
  new Visitor({
    CallExpression(call) {
      if (call.callee.type === "Identifier" && call.callee.name === "catalogue") found.push(written(call.arguments));
    },
  }).visit(parseSync("source.ts", source).program);
  return found;
}

/** All of Romp's English, by area. */
export function englishTables(): Record<string, Table> {
  const files = globSync(join(import.meta.dirname, "../../*/src/**/*.ts")).filter((it) => !it.endsWith(".test.ts"));
  const catalogues = files.sort().flatMap((file) => cataloguesIn(readFileSync(file, "utf8")));
  return Object.fromEntries(catalogues.flatMap((it) => (it ? [[it.area, it.messages]] : [])));
}
