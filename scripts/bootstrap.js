/** Runs a TypeScript file on a fresh clone that has only Node 20: bootstrap.js <file> [arguments]. */
import { resolve } from "node:path";
import { runOnNode24 } from "../bin/on-node-24.js";
import { installIfStale } from "./install.js";

const [file = "", ...args] = process.argv.slice(2);
installIfStale();
await runOnNode24(resolve(file), args);
