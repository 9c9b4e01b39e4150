import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// Every test file is a new process, as is every server that one spawns. They compile each module once between them.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/node");

export default defineConfig({
  test: {
    // Vitest would run one file at a time on two cores, though many tests mostly wait. The limit is for memory.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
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
