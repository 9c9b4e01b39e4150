/** Lint, types, dead code and every test that needs no browser or database server. Arguments go to vitest. */
import { step } from "./step.ts";

const FAST = ["--project=code", "--tags-filter=!database", "--exclude=**/cluster.test.ts"];

step("scripts/lint.ts");
step("node_modules/vitest/vitest.mjs", "run", ...FAST, ...process.argv.slice(2));
