import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const OLDEST_NODE = 24;
const require = createRequire(import.meta.url);

/** @type {(version: string | undefined) => boolean} */
const isNewEnough = (version) => Number.parseInt(version ?? "", 10) >= OLDEST_NODE;

/**
 * Among Romp's optional dependencies are builds of Node, one for each system. With `--force`, all of them are installed.
 * @returns {string | undefined}
 */
function ownNode() {
  for (const name of Object.keys(require("../package.json").optionalDependencies)) {
    try {
      const manifest = require.resolve(`${name}/package.json`);
      const { os, cpu, bin } = require(manifest);
      if (os === process.platform && cpu === process.arch) return join(dirname(manifest), bin.node);
    } catch {
      // It is not installed.
    }
  }
  return undefined;
}

/**
 * The host's Node if it is new enough, and otherwise Romp's own.
 * @returns {string | undefined}
 */
function chooseNode() {
  const own = ownNode();
  if (process.execPath !== own) return isNewEnough(process.versions.node) ? process.execPath : own;
  // npm and npx put Romp's own first on the PATH, and say which one they run on themselves.
  const { npm_config_user_agent: agent = "", npm_node_execpath: hosts = own } = process.env;
  return isNewEnough(/\bnode\/v(\S+)/.exec(agent)?.[1]) ? hosts : own;
}

/**
 * @param {string} why
 * @returns {never}
 */
function giveUp(why) {
  console.error(`Romp needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}. ${why}`);
  console.error("Install a newer Node from https://nodejs.org, and run Romp again.");
  process.exit(1);
}

/**
 * Runs a file on a Node that is new enough for Romp, so that Node 20 is enough to start with.
 * @param {string} file
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runOnNewNode(file, args) {
  const node =
    chooseNode() ??
    giveUp(`Its own Node was left out of the install, or has no build for ${process.platform} ${process.arch}.`);
  if (node === process.execPath) {
    process.argv = [node, file, ...args];
    await import(pathToFileURL(file).href);
    return;
  }
  const child = spawn(node, [file, ...args], { stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"])) {
    // A Windows console tells the child itself, and there `kill` would end it before its last save.
    process.on(signal, () => process.platform === "win32" || child.kill(signal));
  }
  child.on("error", ({ message }) => giveUp(`Its own Node does not run on this system (${message}).`));
  child.on("exit", (code) => process.exit(code ?? 1));
}
