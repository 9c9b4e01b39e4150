import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// Every test file is a new process, as is every server that one spawns. They compile each module once between them.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/node");

/** These play in real time. Begun last, as short files would be, they leave the cores idle at the end. */
const LONG_WAITS = /(party|camera|cluster|fakes)\.test\.ts$/;

class LongWaitsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONG_WAITS.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    // Vitest would run one file at a time on two cores, though many tests mostly wait. The limit is for memory.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    sequence: { sequencer: LongWaitsFirst },
    // These limits only catch a hang. No test asserts how long something took.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    tags: [{ name: "database", description: "Starts PostgreSQL or Redis, so `npm run test:fast` leaves it out." }],
    projects: [
      {
        extends: true,
        test: { name: "code", include: ["packages/**/*.test.ts", "scripts/**/*.test.ts"] },
      },
      {
        extends: true,
        test: { name: "browser", include: ["e2e/**/*.test.ts"], testTimeout: 300_000 },
      },
    ],
  },
});
