import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  build: {
    outDir: here("../../build/pages"),
    emptyOutDir: true,
    // Phaser is one large chunk, which only the display loads.
    chunkSizeWarningLimit: 2000,
    // Fonts stay files, so that a phone fetches only the scripts it shows.
    assetsInlineLimit: 0,
    rolldownOptions: { input: { display: here("index.html"), controller: here("controller.html") } },
  },
});
