import { spawnSync } from "node:child_process";

/** Runs a script with this Node, and stops everything if it fails. */
export function step(script: string, ...args: string[]): void {
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
