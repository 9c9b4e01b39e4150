/** Lint, types, dead code and every test that needs no browser or database server. Arguments go to vitest. */
import { step } from "./step.ts";

step("scripts/lint.ts");
step("node_modules/vitest/vitest.mjs", "run", "--project=code", "--tags-filter=!database", ...process.argv.slice(2));
