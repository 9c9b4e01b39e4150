/** npm runs this before `npm pack` and for an install from git. pnpm runs it after every install, which must not build. */
import { basename, resolve } from "node:path";
import { runOnNewNode } from "../bin/on-new-node.js";
import { installIfStale } from "./install.js";

if (!basename(process.env.npm_execpath ?? "").includes("pnpm")) {
  installIfStale();
  await runOnNewNode(resolve("scripts/build.ts"), []);
}
