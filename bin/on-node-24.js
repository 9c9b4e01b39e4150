import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Romp needs Node 24, and brings it along as a dependency so that Node 20 is enough to start with.
 * @param {string} file
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runOnNode24(file, args) {
  if (process.versions.node.startsWith("24.")) {
    process.argv = [process.execPath, file, ...args];
    await import(pathToFileURL(file).href);
    return;
  }
  const folder = dirname(createRequire(import.meta.url).resolve("node/package.json"));
  const child = spawn(join(folder, "bin", "node"), [file, ...args], { stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("error", ({ message }) => {
    console.error(`Romp's own Node 24 did not start: ${message}`);
    console.error('The "node" package fetches it in an install script. Install with scripts allowed, or use Node 24.');
    process.exit(1);
  });
  child.on("exit", (code) => process.exit(code ?? 1));
}
