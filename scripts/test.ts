/** Lint, types and every test. Arguments go to vitest. */
import { step } from "./step.ts";

step("node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings");
for (const project of [".", "packages/shared", "packages/server", "packages/client"]) {
  step("node_modules/typescript/bin/tsc", "--project", project);
}
step("scripts/build.ts");
step("node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2));
