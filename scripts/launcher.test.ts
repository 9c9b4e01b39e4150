/** The `romp` command's choice of Node, in an install whose server only says what it runs on. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, copyFileSync, cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import root from "../package.json" with { type: "json" };
import { temporaryFolder } from "../packages/server/test/test-server.ts";

const SAY_WHERE = "console.log(JSON.stringify({ node: process.argv0, parent: process.ppid }))";
const pretendVersion = (version) => `Object.defineProperty(process.versions, "node", { value: "${version}" });`;

function install(server = SAY_WHERE) {
  const folder = join(realpathSync(temporaryFolder()), "node_modules/romp");
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  cpSync("bin", join(folder, "bin"), { recursive: true });
  write("package.json", JSON.stringify(root));
  if (server) write("build/romp.js", server);
  return {
    /** Gives the path where the caller is to put Romp's own Node. Another system's is there too, as after --force. */
    addOwnNode(os = process.platform) {
      const [other, name] = Object.keys(root.optionalDependencies).map((it) => `node_modules/${it}`);
      write(`${other}/package.json`, JSON.stringify({ os, cpu: "other", bin: { node: "wrong-node" } }));
      write(`${name}/package.json`, JSON.stringify({ os, cpu: process.arch, bin: { node: "own-node" } }));
      return join(folder, name, "own-node");
    },
    /** Node's arguments, to start `romp` after running `pretence`. */
    argsAfter(pretence) {
      write("pretence.js", pretence);
      return ["--import", join(folder, "pretence.js"), join(folder, "bin/romp.js")];
    },
  };
}

const run = async (args, { node = process.execPath, env = {} } = {}) =>
  JSON.parse((await promisify(execFile)(node, args, { env })).stdout);

test.each(["24.0.0", "26.1.0", "100.0.0"])("Node %s runs Romp itself", async (version) => {
  const romp = install();
  symlinkSync(process.execPath, romp.addOwnNode());
  expect(await run(romp.argsAfter(pretendVersion(version)))).toEqual({ node: process.execPath, parent: process.pid });
});

test("an older Node hands over to Romp's own, and says what to do if that is missing or cannot run", async () => {
  const romp = install();
  const args = romp.argsAfter(pretendVersion("22.22.2"));
  await expect(run(args)).rejects.toThrow(/Node 24 or later, and this is 22.22.2.*left out.*Install a newer Node/s);
  const own = romp.addOwnNode();
  await expect(run(args)).rejects.toThrow(/does not run on this system.*Install a newer Node/s);
  symlinkSync(process.execPath, own);
  expect((await run(args)).node).toBe(own);
});

test("started on its own Node by npx, Romp goes back to the host's if that is new enough", async () => {
  const romp = install();
  const node = romp.addOwnNode();
  copyFileSync(process.execPath, node, constants.COPYFILE_FICLONE);
  const underNpx = (version) => ({
    node,
    env: { npm_config_user_agent: `npm/11.0.0 node/v${version} linux x64`, npm_node_execpath: process.execPath },
  });
  expect((await run(romp.argsAfter(""), underNpx("26.1.0"))).node).toBe(process.execPath);
  expect(await run(romp.argsAfter(""), underNpx("20.20.2"))).toEqual({ node, parent: process.pid });
});

test("on Windows, Ctrl-C leaves the server the time to save", async () => {
  const romp = install(`
    process.on("SIGINT", () => console.log("heard"));
    process.stdin.resume().on("end", () => console.log("saved"));
    console.log("ready");`);
  symlinkSync(process.execPath, romp.addOwnNode("win32"));
  // As Node documents it: the console signals every process, and `kill` ends one at once, whatever the signal.
  const windows = `${pretendVersion("20.20.2")}
    import { ChildProcess } from "node:child_process";
    Object.defineProperty(process, "platform", { value: "win32" });
    ChildProcess.prototype.kill = function () { return process.kill(this.pid, "SIGKILL"); };
    process.on("SIGINT", () => setImmediate(() => console.log("heard")));`;
  const launcher = spawn(process.execPath, romp.argsAfter(windows), { detached: true, env: {} });
  onTestFinished(() => void launcher.stdin.end());
  const closed = once(launcher, "close");
  const lines = [];
  for await (const line of createInterface({ input: launcher.stdout })) {
    lines.push(line);
    if (line === "ready") process.kill(-launcher.pid, "SIGINT");
    if (lines.length === 3) launcher.stdin.end();
  }
  expect(lines).toEqual(["ready", "heard", "heard", "saved"]);
  expect(await closed).toEqual([0, null]);
});

test("an install from git that was not allowed to build names the flag", async () => {
  await expect(run(install(null).argsAfter(""))).rejects.toThrow("Install it again with --ignore-scripts=false");
});

test("installing needs no dependency that could fail it, and no install script", () => {
  expect(root).not.toHaveProperty("dependencies");
  expect(Object.keys(root.scripts).filter((name) => name.endsWith("install"))).toEqual([]);
});
