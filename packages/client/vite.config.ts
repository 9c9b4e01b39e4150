import { fileURLToPath } from "node:url";
import lowerIs from "@csstools/postcss-is-pseudo-class";
import lowerNot from "postcss-selector-not";
import { defineConfig } from "vite";
import { compileMessages } from "./tools/compile-messages.ts";
import { coreFont } from "./tools/core-font.ts";
import { BUILD_TARGET } from "./tools/floor/browsers.ts";
import { tooOldNotice } from "./tools/floor/too-old-notice.ts";
import { poseFiles, poseRuntimeLoader } from "./tools/pose-model/plugins.ts";
import { precompress } from "./tools/precompress.ts";
import { preloadMain } from "./tools/preload-main.ts";
import { trimColyseus } from "./tools/trim-colyseus.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  // Files are named relative to each page's <base>, so that one build serves under any path.
  base: "./",
  plugins: [
    compileMessages(),
    coreFont(),
    poseFiles(),
    poseRuntimeLoader(),
    preloadMain(),
    tooOldNotice(),
    trimColyseus(),
    precompress(),
  ],
  // Vite lowers the rest for the target, but not `:is()` or a list in `:not()`.
  css: { postcss: { plugins: [lowerNot(), lowerIs()] } },
  worker: { format: "es", plugins: () => [poseRuntimeLoader()] },
  // Found late, they would make the development server reload the page just as the camera starts.
  optimizeDeps: { include: ["@mediapipe/tasks-vision", "@litertjs/core"] },
  build: {
    ...BUILD_TARGET,
    reportCompressedSize: false,
    outDir: here("../../build/pages"),
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // Phaser is one large chunk, which only the display loads.
    chunkSizeWarningLimit: 2000,
    // Fonts stay files, so that a phone fetches only the scripts it shows.
    assetsInlineLimit: 0,
    rolldownOptions: { input: { display: here("index.html"), controller: here("controller.html") } },
  },
});
