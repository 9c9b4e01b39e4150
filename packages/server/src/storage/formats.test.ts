import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { growTerrain } from "@romp/shared/games/island/terrain";
import { expect, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { dropIn, post } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

/** Of the land that the first format's world was built on. */
const TERRAIN_SHA256 = "63dcd2a56dd20f350c3c0ab9c0462ccf0fe355a79c83e569e807aca4b211e8bd";

onEachEngine(({ engine, createStore }) => {
  test("a database in the first format opens, with its account, land, buildings and characters", async () => {
    const store = await createStore();
    await store.run(readFileSync(new URL(`../../test/formats/001.${engine}.sql`, import.meta.url), "utf8"));
    const server = await startTestServer({ DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl });
    const { token } = await post(server, "/auth/login", { email: "ann@example.com", password: "correct horse" });
    const { worlds } = (await server.http("/worlds", { token })).body;
    expect(worlds.map(({ name }) => name)).toEqual(["Never played", "Île aux Coquillages 🐚"]);
    const open = ({ id }) => server.display("ws", { game: "island", worldId: id, accountToken: token });

    const display = await open(worlds[1]);
    const { seed, built, guestsMayBuild, own } = await dropIn(
      await server.phone(display, "ws", { accountToken: token }),
    );
    expect(own).toMatchObject({ x: 0, y: 0, shells: 7, ownsWorld: true });
    expect(hash("sha256", growTerrain(seed).join())).toBe(TERRAIN_SHA256);
    expect(guestsMayBuild).toBe(false);
    expect(built).toMatchObject({ lantern: [6897, 6902, 7497, 7502, 7260], bridge: [5327] });
    expect([built.path.length, built.flowers.length]).toEqual([64, 25]);

    const onTheBridge = await dropIn(await server.phone(display, "ws", { deviceId: "pips-phone" }));
    expect(onTheBridge.own).toMatchObject({ x: -12.212, y: -15.572, shells: 6, ownsWorld: false });
    expect((await dropIn(await server.phone(await open(worlds[0])))).own.shells).toBe(10);
  });
});
