/** Installs Romp from a tarball and from a git URL, as someone with only Node and npm would, and plays on each. */
import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { inPhase, launchScreens } from "../harness/party.ts";
import root from "../package.json" with { type: "json" };

/** Only to catch a hang. Beside the tests on two cores the check takes nine minutes, and far longer on a busy host. */
const GIVE_UP_MS = 40 * 60_000;
/** A page names a file from its base, and a script names one from beside itself. */
const ASSET_NAME = /(?<=assets\/|\.\/|URL\(`)[\w.-]+-[\w-]{8}\.\w+/g;

const TSC = join(import.meta.dirname, "../node_modules/typescript/bin/tsc");

const scratch = mkdtempSync(join(tmpdir(), "romp-package-"));
const opener = join(scratch, "opener");
// Without the checkout's Node 24, and with a stand-in for the desktop's way to open a browser.
const PATH = [opener, ...(process.env.PATH ?? "").split(delimiter).filter((it) => !it.includes("node_modules"))];
const env = { ...process.env, PATH: PATH.join(delimiter) };
const running = new Set<ChildProcessWithoutNullStreams>();

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

/** Leaves `npx romp` running, and gives the first thing it prints that matches. */
function start(cwd: string, args: string[], ready: RegExp, settings: object = {}): Promise<string> {
  // In a group of its own, because npx does not pass a signal on.
  const child = spawn("npx", ["romp", ...args], { cwd, env: { ...env, ...settings }, detached: true });
  running.add(child);
  child.stderr.pipe(process.stderr, { end: false });
  return new Promise((resolve, reject) => {
    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const found = ready.exec(output)?.[1];
      if (found) resolve(found);
    });
    child.on("close", (code) => {
      running.delete(child);
      reject(new Error(`romp ${args.join(" ")} exited with ${code}:\n${output}`));
    });
  });
}

function stopAll(): void {
  for (const { pid } of running) if (pid) process.kill(-pid, "SIGINT");
  running.clear();
}

/** Fetches both pages, and every file that they or their scripts name. Gives the sizes, by path. */
async function crawl(url: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  const paths = new Set(["", "play"]);
  for (const path of paths) {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, `/${path} is missing`);
    const body = Buffer.from(await response.arrayBuffer());
    sizes.set(path, body.length);
    for (const [named] of body.toString().matchAll(ASSET_NAME)) paths.add(`assets/${named}`);
  }
  return sizes;
}

/** A maker's first minutes. Gives the folder of games. */
async function makeGame(folder: string): Promise<string> {
  const games = join(folder, "games");
  mkdirSync(games);
  assert.match(await run(games, "npx", "romp", "new", "hop"), /npx romp simulate hop/);
  assert.ok(!existsSync(join(games, "hop/node_modules")), "The game does not find the installed kit by itself");
  assert.match(await run(games, "npx", "romp", "test", "hop"), /pass 1/);
  // With a line that must fail, since types that had quietly become `any` would pass.
  const probe = 'import game from "./rules.ts";\n// @ts-expect-error\ngame.shows?.player.skips.length;';
  writeFileSync(join(games, "hop/probe.ts"), probe);
  await run(games, process.execPath, TSC, "--project", "hop", "--skipLibCheck", "false");
  const cast = ["--players", "idle,hard", "--seeds", "1", "--json"];
  const outcome = await run(games, "npx", "romp", "simulate", "hop", "--games", ".", ...cast);
  assert.deepEqual(JSON.parse(outcome).places, [2, 1]);
  return games;
}

/** Plays the new game to its result, which is in the words of its own face. */
async function playInChromium(url: string): Promise<void> {
  const screens = await launchScreens(["--disable-gpu"], url);
  try {
    const display = await screens.openDisplay("/?game=hop", { viewport: { width: 960, height: 540 } });
    await inPhase(display, "lobby");
    const { sessionId } = JSON.parse(await display.evaluate<string>('sessionStorage.getItem("romp:display")'));
    const phone = await screens.openPhone(`/play/${sessionId}`);
    await phone.getByRole("radio").first().tap();
    await phone.getByRole("button", { name: "Ready", exact: true }).tap();
    await inPhase(display, "results");
    await phone
      .getByText(/\d skips?/)
      .first()
      .waitFor();
    assert.deepEqual(screens.pageErrors, []);
  } finally {
    await screens.browser.close();
  }
}

async function check(name: string, source: string): Promise<void> {
  const [folder, home] = [join(scratch, name), join(scratch, `${name}-data`)];
  mkdirSync(folder);
  await run(folder, "npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "--allow-git=all", source);
  const games = await makeGame(folder);
  const listFiles = (): string[] => globSync("**", { cwd: folder }).sort();
  const installed = listFiles();
  assert.equal(await run(folder, "npx", "romp", "--version"), root.version);
  assert.match(await run(folder, "npx", "romp", "--help"), /--port.*--open.*fake-display.*fake-phone/s);

  // DATA_DIR is left to its default, which follows XDG_DATA_HOME.
  const settings = { HOST: "127.0.0.1", HTTPS_PORT: "0", DATA_DIR: "", XDG_DATA_HOME: home };
  const url = await start(folder, ["--port", "0", "--open", "--games", games], /"display":"(.+?)"/, settings);
  const sizes = [...(await crawl(url))];
  for (const part of [/pose-model.*task/, /pose-runtime.*wasm/, /room-landmarker.*tflite/, /room-runtime.*wasm/]) {
    assert.ok(
      sizes.some(([path, bytes]) => part.test(path) && bytes > 1e6),
      `The pages lead to no ${part}`,
    );
  }
  const password = readFileSync(join(home, "romp/admin-password"), "utf8").trim();
  const monitor = await fetch(`${url}colyseus/`, { headers: { authorization: `Basic ${btoa(`admin:${password}`)}` } });
  assert.match(await monitor.text(), /<div id="app">/);

  const offered: { id: string }[] = (await (await fetch(`${url}games`)).json()).games;
  assert.equal(offered.at(-1)?.id, "hop");

  // An edit, which the running server picks up, keeps the match short.
  const rules = join(games, "hop/rules.ts");
  writeFileSync(rules, readFileSync(rules, "utf8").replace("seconds: 30", "seconds: 3"));

  const code = await start(folder, ["fake-display", "--url", url], /Session code: (\d+)\n/);
  const [result] = await Promise.all([
    run(folder, "npx", "romp", "fake-phone", "--url", url, "--code", code, "--scenario", "play"),
    // Both installs hold the same pages.
    name === "tarball" && playInChromium(url),
  ]);
  assert.match(result, /Place 1 of/);
  assert.equal(readFileSync(join(home, "opened"), "utf8"), `${url}\n`);
  assert.ok(existsSync(join(home, "romp/romp.sqlite")), "The database is not in the user's data folder");
  assert.deepEqual(listFiles(), installed);
  console.log(
    `From ${name}: made a game, served ${sizes.length} files and a race, and wrote nothing where it is installed`,
  );
}

process.on("exit", () => {
  stopAll();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
process.on("SIGINT", () => process.exit(1));
setTimeout(() => assert.fail("The package check has hung"), GIVE_UP_MS).unref();

mkdirSync(opener);
writeFileSync(join(opener, "xdg-open"), '#!/bin/sh\necho "$1" > "$XDG_DATA_HOME/opened"\n', { mode: 0o755 });

// A copy, so that uncommitted work is checked too, and nothing already built or installed can help.
const checkout = join(scratch, "checkout");
cpSync(".", checkout, { recursive: true, filter: (file) => !/^(node_modules|build|\.git)$/.test(basename(file)) });
await run(checkout, "git", "init");
await run(checkout, "git", "add", ".");
await run(checkout, "git", "-c", "user.name=Romp", "-c", "user.email=romp@example.com", "commit", "-m", "Check");
console.log(`Packing and installing with Node ${await run(scratch, "node", "--version")}…`);
await run(checkout, "npm", "pack");
await Promise.all([
  check("tarball", join(checkout, `romp-${root.version}.tgz`)),
  check("git", `git+${pathToFileURL(checkout)}`),
]);
const stopped = Array.from(running, (child) => once(child, "close"));
stopAll();
await Promise.all(stopped);
