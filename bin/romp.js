#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runOnNewNode } from "./on-new-node.js";

const bundle = fileURLToPath(new URL("../build/romp.js", import.meta.url));
if (!existsSync(bundle)) {
  console.error("Romp is not built yet. Run: npm run build");
  process.exit(1);
}
await runOnNewNode(bundle, process.argv.slice(2));
