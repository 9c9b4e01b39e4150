import { writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { register } from "../../test/islands.ts";
import { spawnServer } from "../../test/server-process.ts";
import { temporaryFolder } from "../../test/test-server.ts";
import { lockFolder } from "./folder-lock.ts";

async function serverOn({ dataDir, databaseUrl }) {
  const server = await spawnServer({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, LOG_LEVEL: "warn" });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

onEachEngine(({ engine, createStore }) => {
  if (engine === "postgres") {
    test("servers may share a data folder", async () => {
      const store = await createStore();
      for (const { url } of [await serverOn(store), await serverOn(store)]) {
        expect((await fetch(`${url}/health`)).status).toBe(200);
      }
    });
    return;
  }

  test("after a crash, one of two servers gets the folder, and the other says who has it", async () => {
    const store = await createStore();
    await (await serverOn(store)).stop("SIGKILL");
    const starts = await Promise.allSettled([serverOn(store), serverOn(store)]);
    expect(starts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const { value: winner, reason } = Object.assign({}, ...starts);
    expect(reason.message.replace(/since [\dTZ:.-]+/, "since then")).toBe(
      `The server exited with 1:\nAnother Romp (process ${winner.pid} on ${hostname()}, since then) is using the ` +
        `data folder ${store.dataDir}. Stop it, or set DATA_DIR to another.`,
    );
  });

  test("another program can back the database up while the server has the folder", async () => {
    const store = await createStore();
    await register(await serverOn(store));
    const file = join(temporaryFolder(), "backup.sqlite");
    await store.run(`vacuum into '${file}'`);
    using backup = new DatabaseSync(file);
    expect(backup.prepare("select email from accounts").all()).toHaveLength(1);
  });
});

test("a data folder that cannot be made is named", () => {
  const file = join(temporaryFolder(), "a-file");
  writeFileSync(file, "");
  expect(() => lockFolder(file, 0)).toThrow(`Cannot use DATA_DIR, ${file}: EEXIST`);
});
