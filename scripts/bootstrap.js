/** Runs a TypeScript file on a fresh clone that has only Node 20: bootstrap.js <file> [arguments]. */
import { resolve } from "node:path";
import { runOnNewNode } from "../bin/on-new-node.js";
import { installIfStale } from "./install.js";

const [file = "", ...args] = process.argv.slice(2);
installIfStale();
await runOnNewNode(resolve(file), args);
