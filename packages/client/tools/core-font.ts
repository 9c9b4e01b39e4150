import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin, UserConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const LATIN = here("../node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2");
const CORE = here("../node_modules/.cache/fredoka-core.woff2");
/** The same as that face's `unicode-range` in theme.css. */
const LETTERS = `${String.fromCharCode(...Array(0x7f).keys())}\u00a0¡«·»¿ªºÀÁÂÃÄÇÉÊÍÓÖÚÜßàáâãäçèéêíîñóôõöùúûüœ–’“”„…\u2068\u2069`;

/** Cuts the typeface down to the letters and weights that Romp's own words need, as `fredoka-core.woff2`. */
export function coreFont(): Plugin {
  return {
    name: "romp:core-font",
    async config(): Promise<UserConfig> {
      const options = {
        targetFormat: "woff2",
        variationAxes: { wght: { min: 400, max: 700 } },
        noLayoutClosure: true,
      } as const;
      await mkdir(dirname(CORE), { recursive: true });
      await writeFile(CORE, await subsetFont(await readFile(LATIN), LETTERS, options));
      return { resolve: { alias: { "fredoka-core.woff2": CORE } } };
    },
  };
}
