#!/usr/bin/env node
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runOnNewNode } from "./on-new-node.js";

const bundle = fileURLToPath(new URL("../build/romp.js", import.meta.url));
if (!existsSync(bundle)) {
  const cure = bundle.includes("node_modules") ? "Install it again with --ignore-scripts=false" : "Run: npm run build";
  console.error(`Romp is not built yet. ${cure}`);
  process.exit(1);
}
await runOnNewNode(bundle, process.argv.slice(2));
