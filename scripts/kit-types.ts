/** Writes the types of `romp/kit` and `romp/kit/client` to build/types. They need no other package but zod. */
import { resolve } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";

await build({
  input: { kit: "packages/shared/src/kit/index.ts", "kit-client": "packages/client/src/kit/index.ts" },
  logLevel: "silent",
  external: [/^zod\b/, /\.css$/, "colyseus.js", "@colyseus/schema"],
  treeshake: { moduleSideEffects: false },
  plugins: [
    {
      name: "opaque-phaser",
      resolveId: { order: "pre", filter: { id: /^phaser$/ }, handler: () => resolve("scripts/kit-types/phaser.d.ts") },
    },
    dts({ tsconfig: "tsconfig.kit.json", dtsOnly: true, logger: { info() {}, warn() {}, error: console.error } }),
  ],
  output: { dir: "build/types" },
});
