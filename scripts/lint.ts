/** Lint, types and dead code. */
import { step } from "./step.ts";

step("node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings");
for (const project of [".", "packages/shared", "packages/server", "packages/client"]) {
  step("node_modules/typescript/bin/tsc", "--project", project);
}
step("node_modules/knip/bin/knip.js");
