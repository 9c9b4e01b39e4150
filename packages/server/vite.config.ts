import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Node will not run TypeScript from inside node_modules, so the installable server is a bundle. */
export default defineConfig({
  root: here("."),
  // esbuild runs a program that is installed beside it. The others are optional extras of our dependencies.
  ssr: { noExternal: true, external: ["esbuild", "@pm2/io", "pg-native"] },
  build: {
    ssr: true,
    outDir: here("../../build"),
    emptyOutDir: false,
    target: "node24",
    license: { fileName: "server-licenses.md" },
    // Chunks stay beside the entry, where the monitor's own path to its page still holds.
    rolldownOptions: {
      // The kit shares its chunks with the server, so that a game's test runs the very code that its matches do.
      input: {
        romp: here("src/cli/main.ts"),
        kit: here("../shared/src/kit/index.ts"),
        "kit-client": here("../client/src/kit/index.ts"),
      },
      // Only a page draws.
      external: ["phaser"],
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      // `colyseus` imports these, and Romp uses none of them.
      treeshake: { moduleSideEffects: [{ test: /@colyseus[\\/](tools|auth|playground)[\\/]/, sideEffects: false }] },
    },
  },
});
