/** npm runs this before `npm pack` and for an install from git. pnpm runs it after every install, which must not build. */
import { basename, resolve } from "node:path";
import { runOnNode24 } from "../bin/on-node-24.js";
import { installIfStale } from "./install.js";

if (!basename(process.env.npm_execpath ?? "").includes("pnpm")) {
  installIfStale();
  await runOnNode24(resolve("scripts/build.ts"), []);
}
