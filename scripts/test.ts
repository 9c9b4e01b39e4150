/** Lint, types, dead code and every test. Arguments go to vitest. */
import { findChromium, NO_CHROMIUM } from "../harness/find-chromium.ts";
import { step } from "./step.ts";

step("node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings");
for (const project of [".", "packages/shared", "packages/server", "packages/client"]) {
  step("node_modules/typescript/bin/tsc", "--project", project);
}
step("node_modules/knip/bin/knip.js");
step("scripts/build.ts");
step("node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));
if (!findChromium()) console.warn(NO_CHROMIUM);
