import { fileURLToPath } from "node:url";
import lowerIs from "@csstools/postcss-is-pseudo-class";
import lowerNot from "postcss-selector-not";
import { defineConfig } from "vite";
import { compileMessages } from "./tools/compile-messages.ts";
import { coreFont } from "./tools/core-font.ts";
import { BUILD_TARGET } from "./tools/floor/browsers.ts";
import { precompress } from "./tools/precompress.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The pages that frame the other two, built apart. What they share with those would otherwise become more files for every phone to fetch. */
export default defineConfig({
  root: here("."),
  base: "./",
  plugins: [compileMessages(), coreFont(), precompress()],
  css: { postcss: { plugins: [lowerNot(), lowerIs()] } },
  build: {
    ...BUILD_TARGET,
    reportCompressedSize: false,
    outDir: here("../../build/pages"),
    emptyOutDir: false,
    assetsInlineLimit: 0,
    rolldownOptions: { input: { dev: here("dev.html"), far: here("far.html") } },
  },
});
