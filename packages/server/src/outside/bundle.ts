/** Turns a game's TypeScript into scripts. Each leaves out the kit, and is given its host's own copy as `require`. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type OutputFile } from "esbuild";
import { LoadFailure } from "./load-failure.ts";

/** The oldest browsers that the pages work in. */
export const FACE_TARGETS = ["chrome87", "safari15", "firefox115"];
const MOST_FACE_BYTES = 2_000_000;
const PICTURES = [".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif"];

async function bundle(folder: string, file: string, options: BuildOptions): Promise<OutputFile[]> {
  const path = join(folder, file);
  if (!existsSync(path)) throw new LoadFailure("This file is missing.", path);
  try {
    const { outputFiles } = await build({
      // By way of this line, a missing default export is a build error.
      stdin: { contents: `export { default } from "./${file}";`, resolveDir: folder },
      absWorkingDir: folder,
      outdir: folder,
      bundle: true,
      format: "cjs",
      external: ["romp/kit", "romp/kit/client"],
      loader: Object.fromEntries(PICTURES.map((ending) => [ending, "dataurl"])),
      // The folder's own is for its editor, and must not lead `romp/kit` anywhere else.
      tsconfigRaw: {},
      banner: { js: '"use strict";' },
      logLevel: "silent",
      ...options,
      write: false,
    });
    return outputFiles;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first?.location) throw error;
    if (first.location.file === "<stdin>") throw new LoadFailure("This file has no default export.", path);
    throw new LoadFailure(first.text, resolve(folder, first.location.file), first.location.line);
  }
}

const textOf = (files: OutputFile[], ending: string): string =>
  files.find(({ path }) => path.endsWith(ending))?.text ?? "";

export interface RulesScript {
  code: string;
  sourceMap: string;
}

export async function bundleRules(folder: string): Promise<RulesScript> {
  const files = await bundle(folder, "rules.ts", { target: "node24", sourcemap: "external", sourcesContent: false });
  return { code: textOf(files, ".js"), sourceMap: textOf(files, ".js.map") };
}

/** A module whose `css` is the face's styles, and whose `run(require)` gives its exports. */
export async function bundleFace(folder: string): Promise<string> {
  const files = await bundle(folder, "face.ts", { target: FACE_TARGETS });
  const script = [
    `export const css = ${JSON.stringify(textOf(files, ".css"))};`,
    `export function run(require) {\nconst module = {};\n${textOf(files, ".js")}\nreturn module.exports;\n}`,
  ].join("\n");
  if (script.length <= MOST_FACE_BYTES) return script;
  throw new LoadFailure(`With all that it imports, this is over ${MOST_FACE_BYTES / 1e6} MB.`, join(folder, "face.ts"));
}
