/** `npm run romp`: the package's command, from a checkout. */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { step } from "./step.ts";

step("scripts/build.ts");
const bundle = pathToFileURL(resolve("build/romp.js")).href;
// npm has moved to the checkout's root, and a path means what it did where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import(bundle);
