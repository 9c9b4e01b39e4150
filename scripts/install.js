import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const INSTALLED = "node_modules/.installed-lock.yaml";

/**
 * Does nothing while the lockfile is the one last installed, so that Romp starts with the internet off.
 * @returns {void}
 */
export function installIfStale() {
  const lock = readFileSync("pnpm-lock.yaml", "utf8");
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === lock) return;
  // npm prepares a git source with --force, which would have pnpm fetch every system's binaries.
  const env = { ...process.env, npm_config_force: "false" };
  // To stderr, since a command's own output may be read by a program.
  const { status } = spawnSync("npm run setup", { shell: true, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(INSTALLED, lock);
}
