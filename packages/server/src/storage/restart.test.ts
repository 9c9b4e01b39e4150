import { centreOf, distanceM, TILE_COUNT } from "@romp/shared/games/island/grid";
import { between, seeded } from "@romp/shared/random";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { spawnServer } from "../../test/server-process.ts";
import { readCharacters } from "./characters.ts";

const KILLS = Number(process.env.KILLS ?? 3);
const AUTOSAVE_MS = 100;
/** Time here is the game's, which a busy machine slows as much as it does the autosave, bar a few ticks made up. */
const CATCH_UP_MS = 300;
const SHELLS_EACH = 10;
const BARE = { version: 1, guestsMayBuild: true, built: { path: [], flowers: [], lantern: [], bridge: [] } };

const nowMs = (client) => client.last("game:state")?.timeMs ?? 0;

/** Plants a flower, for one shell, every 200 ms. Adds each to `planted` with a time by which it was there. */
async function garden(guest, own, free, planted) {
  const nearest = [...free].sort((one, other) => distanceM(own, centreOf(one)) - distanceM(own, centreOf(other)));
  for (const tile of nearest.slice(0, SHELLS_EACH).filter((tile) => free.delete(tile))) {
    const sentAtMs = nowMs(guest);
    guest.send("phone:build", { piece: "flowers", ...centreOf(tile) });
    await guest.until(() => nowMs(guest) >= sentAtMs + 200);
    if (guest.all("game:event").some((event) => event.tile === tile)) planted.push({ tile, byMs: nowMs(guest) });
  }
}

async function serverOn({ dataDir, databaseUrl }, env = {}) {
  const server = await spawnServer({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...env });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

onEachEngine(({ engine, createStore }) => {
  test("after SIGTERM the next process opens the world at once, with all that was built", async () => {
    const store = await createStore();
    const first = await serverOn(store);
    const island = await newIsland(first, await register(first));
    const visit = async (server) => server.phone(await server.display("ws", island), "ws", { deviceId: "pip" });
    const guest = await visit(first);
    const { own } = await dropIn(guest);
    const tile = await buildLantern(first, guest, own);
    expect(await first.stop("SIGTERM")).toBe(0);

    const scene = await dropIn(await visit(await serverOn(store)));
    expect(scene.built.lantern).toContain(tile);
    expect(scene.own).toMatchObject({ x: own.x, y: own.y, shells: 7 });
  });

  test(
    "after SIGKILL at any moment the database opens, is consistent, and is at most an autosave behind",
    async () => {
      const store = await createStore();
      const start = () => serverOn(store, { AUTOSAVE_MS });
      const random = seeded(6);
      let server = await start();
      const token = await register(server);

      for (let kill = 0; kill < KILLS; kill++) {
        const island = await newIsland(server, token);
        await store.run(`update worlds set data = '${JSON.stringify(BARE)}' where id = '${island.worldId}'`);
        const display = await server.display("ws", island);
        const free = new Set(Array(TILE_COUNT).keys());
        const planted = [];
        const gardeners = [];
        for (const deviceId of ["one", "two", "three"]) {
          const guest = await server.phone(display, "ws", { deviceId });
          const { own } = await dropIn(guest);
          gardeners.push(garden(guest, own, free, planted).catch(() => {}));
        }
        await display.until(() => planted.length > 0);
        const killAtMs = planted[0].byMs + AUTOSAVE_MS + CATCH_UP_MS + between(random, 0, 1000);
        await display.until(() => nowMs(display) >= killAtMs);
        // Frames arrive in step with the server's timers. This moves the kill out of step with them.
        await new Promise((resolve) => setTimeout(resolve, between(random, 0, AUTOSAVE_MS)));
        await server.stop("SIGKILL");
        await Promise.all([display.closed, ...gardeners]);

        server = await start();
        const db = await store.open();
        const world = await db.selectFrom("worlds").select("data").where("id", "=", island.worldId).executeTakeFirst();
        const { flowers } = JSON.parse(world.data).built;
        const purses = Object.values(await readCharacters(db, island.worldId)).map(({ shells }) => shells);
        expect(flowers).toHaveLength(purses.reduce((spent, shells) => spent + SHELLS_EACH - shells, 0));

        // PostgreSQL commits when it gets round to it, and holds the dead process's lease for a few seconds more.
        if (engine === "sqlite") {
          const due = planted.filter(({ byMs }) => byMs <= nowMs(display) - AUTOSAVE_MS - CATCH_UP_MS);
          expect(due).not.toEqual([]);
          expect(flowers).toEqual(expect.arrayContaining(due.map(({ tile }) => tile)));
          expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: "ok" }]);
          const visitor = await server.phone(await server.display("ws", island));
          expect((await dropIn(visitor)).built.flowers).toEqual(flowers);
        }
        await db.destroy();
      }
    },
    KILLS * 40_000,
  );
});
