import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { poseFiles, poseRuntimeLoader } from "./tools/pose-model/plugins.ts";
import { precompress } from "./tools/precompress.ts";
import { preloadMain } from "./tools/preload-main.ts";
import { trimColyseus } from "./tools/trim-colyseus.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  // Files are named relative to each page's <base>, so that one build serves under any path.
  base: "./",
  plugins: [poseFiles(), poseRuntimeLoader(), preloadMain(), trimColyseus(), precompress()],
  worker: { format: "es", plugins: () => [poseRuntimeLoader()] },
  // Found late, it would make the development server reload the page just as the camera starts.
  optimizeDeps: { include: ["@mediapipe/tasks-vision"] },
  build: {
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
