import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { startProxy } from "../../test/proxy.ts";
import { startTestServer } from "../../test/test-server.ts";
import { LONGEST_RETRY_MS } from "../storage/open-world.ts";
import { HEALTH_WAIT_MS } from "./health-routes.ts";

const AUTOSAVE_MS = 1000;

const serverOn = ({ dataDir, databaseUrl }) =>
  startTestServer({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, AUTOSAVE_MS });
const expectOk = async (server, path = "/health") =>
  expect(await server.http(path)).toMatchObject({ status: 200, body: { ok: true } });

async function expectUnusable(server, cause) {
  expect(await server.http("/health")).toMatchObject({ status: 503, body: { ok: false } });
  expect(server.logs.findLast(({ msg }) => msg?.startsWith("The database is unusable")).msg).toMatch(cause);
  await expectOk(server, "/healthz");
}

onEachEngine(({ engine, createStore, postgres }) => {
  test("/health fails for as long as a save would, and /healthz does not", async () => {
    const store = await createStore();
    const server = await serverOn(store);
    await expectOk(server);
    await store.breakSaves();
    await expectUnusable(server, /characters/);
    await store.mendSaves();
    await expectOk(server);
  });

  if (engine === "sqlite") {
    test("/health fails while another program has the file locked", async () => {
      const store = await createStore();
      const server = await serverOn(store);
      using other = new DatabaseSync(store.file);
      other.exec("begin immediate");
      await expectUnusable(server, /locked/);
      other.exec("rollback");
      await expectOk(server);
    });

    test("/health fails while only real writes do, as on a full disk", async () => {
      const store = await createStore();
      const server = await serverOn(store);
      const guest = await server.phone(await server.display("ws", await newIsland(server, await register(server))));
      await store.run("create trigger no_room before update on worlds begin select raise(abort, 'disk is full'); end");
      await buildLantern(server, guest, (await dropIn(guest)).own);
      await server.advance(AUTOSAVE_MS);
      await expectUnusable(server, /saves are failing/);
      await store.run("drop trigger no_room");
      await server.advance(LONGEST_RETRY_MS);
      await expectOk(server);
    });
    return;
  }

  test("/health fails while PostgreSQL is stopped, and if it comes back read-only", async () => {
    const store = await createStore();
    const server = await serverOn(store);
    await store.run(`alter database ${store.databaseUrl.split("/").at(-1)} set default_transaction_read_only = on`);
    await postgres().halt();
    await expectUnusable(server, /ECONNREFUSED|terminat/);
    await postgres().resume();
    await expectUnusable(server, /read-only/);
  });

  test("/health answers in time when PostgreSQL does not", async () => {
    const store = await createStore();
    const network = await startProxy(postgres().port);
    onTestFinished(() => network.close());
    const server = await serverOn({ ...store, databaseUrl: store.databaseUrl.replace(postgres().port, network.port) });
    network.stall();
    let status = null;
    void server.http("/health").then((answer) => ({ status } = answer));
    await expect.poll(() => server.advance(HEALTH_WAIT_MS).then(() => status)).toBe(503);
    expect(server.logs.map(({ msg }) => msg)).toContain("The database is unusable: no answer in 2000 ms");
    network.resume();
    await expectOk(server);
  });
});
