/** Lint, types, dead code and every test. Arguments go to vitest. */
import { findChromium, NO_CHROMIUM } from "../harness/find-chromium.ts";
import { step } from "./step.ts";

step("scripts/lint.ts");
step("scripts/build.ts");
step("node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));
if (!findChromium()) console.warn(NO_CHROMIUM);
