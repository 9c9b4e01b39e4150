/** Type-checks source against TypeScript's own libraries, less whatever is too new. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isKnown, objectionTo } from "./support.ts";

const CLIENT = join(import.meta.dirname, "../..");
const TSC = join(CLIENT, "../../node_modules/typescript/bin/tsc");

function tsc(...args: string[]): string[] {
  const { stdout, stderr } = spawnSync(process.execPath, [TSC, "--pretty", "false", ...args], { encoding: "utf8" });
  return (stdout + stderr).split("\n").filter((line) => /^\S/.test(line));
}

/** The DOM's library links each member to its page on MDN, whose address is its path in the data. */
function featureOfLink(path: string): string {
  const property = /^CSS\/(?:Reference\/Properties\/)?([\w-]+)$/.exec(path)?.[1];
  if (property) return `css.properties.${property}`;
  // What a window shares with a worker, or a response with a request, links to only one of them.
  const feature = path
    .replace("API/", "api.")
    .replaceAll("/", ".")
    .replace("DedicatedWorkerGlobalScope", "Window")
    .replace(/^api\.Request\.body$/, "api.Response.body");
  const global = feature.replace("api.Window.", "api.");
  return isKnown(feature) ? feature : global;
}

function featureOfBuiltIn(owner: string, name: string): string {
  const type = owner.replace(/^Readonly|Constructor$/g, "").replace(/^\w+\d+\w*Array$/, "TypedArray");
  return `javascript.builtins.${type}.${name}`;
}

/** Renames every declaration that is too new, so that a use of it does not compile. */
function withoutTheNew(library: string): string {
  let owner = "";
  let link: string | undefined;
  const edit = (line: string): string => {
    link = /developer\.mozilla\.org\/docs\/Web\/([\w/-]+)\)/.exec(line)?.[1] ?? link;
    const opened = /^(?:interface|declare (?:var|namespace)) (\w+)/.exec(line)?.[1];
    const [, lead, name] =
      /^( {4}(?:readonly |get |set |const )?|declare (?:var|function) )(\w+)[?(<:]/.exec(line) ?? [];
    const linked = link;
    if (opened || name) link = undefined;
    owner = opened ?? owner;
    if (!name) return line;
    const feature = linked ? featureOfLink(linked) : opened ? `api.${name}` : featureOfBuiltIn(owner, name);
    return objectionTo(feature) ? line.replace(lead + name, `${lead}tooNew_${name}`) : line;
  };
  return library.split("\n").map(edit).join("\n");
}

/** The compiler's errors. It checks the pages' source, and `more` files beside it. */
export function checkSource(...more: string[]): string[] {
  const folder = mkdtempSync(join(CLIENT, "node_modules/.floor-"));
  try {
    const files = tsc("--project", CLIENT, "--listFilesOnly");
    const libraries = files.filter((file) => /^lib\..*\.d\.ts$/.test(basename(file)));
    for (const file of libraries)
      writeFileSync(join(folder, basename(file)), withoutTheNew(readFileSync(file, "utf8")));
    const project = {
      extends: join(CLIENT, "tsconfig.json"),
      compilerOptions: { noLib: true, lib: null },
      files: [...libraries.map((file) => basename(file)), ...more],
    };
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
    return tsc("--project", folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
