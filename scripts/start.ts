import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { step } from "./step.ts";

// In a process of its own, so that the server does not keep the bundler's memory.
step("scripts/build.ts");
await import(pathToFileURL(resolve("build/romp.js")).href);
