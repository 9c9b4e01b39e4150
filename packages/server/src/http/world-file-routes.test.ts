import { hash } from "node:crypto";
import { TILE_COUNT } from "@romp/shared/games/island/grid";
import { MAX_WORLD_FILE_KB } from "@romp/shared/protocol/home";
import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";
import { MAX_CHARACTERS_PER_WORLD } from "../storage/characters.ts";

const sealed = (world) => ({ format: "romp-world", version: 1, sha256: hash("sha256", JSON.stringify(world)), world });
const built = { path: [], flowers: [], lantern: [], bridge: [] };
const data = { version: 1, guestsMayBuild: true, built };
const plain = { name: "Cay", seed: 7, data, characters: {} };

onEachEngine(({ createStore }) => {
  async function start() {
    const { dataDir, databaseUrl } = await createStore();
    return startTestServer({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
  }

  test("a world exported in mid-play comes back whole, as a copy that needs no account", async () => {
    const server = await start();
    const island = await newIsland(server, await register(server));
    const pip = await server.phone(await server.display("ws", island), "ws", { deviceId: "pips-phone" });
    const { own, seed } = await dropIn(pip);
    const lantern = await buildLantern(server, pip, own);
    const file = (await server.http(`/worlds/${island.worldId}/export`, { token: island.accountToken })).body;

    const deviceId = nanoid();
    const headers = { authorization: `Device ${deviceId}`, "content-type": "application/octet-stream" };
    const { body } = await server.http("/worlds/import", { headers, body: `\ufeff${JSON.stringify(file, null, 2)}` });
    expect(body.world).toMatchObject({ name: "Atoll", seed });
    expect((await server.http(`/worlds/${body.world.id}/export`, { headers })).body).toEqual(file);
    const phone = await server.phone(await server.display("ws"), "ws", { deviceId: "pips-phone" });
    await phone.ask("select_game", { game: "island", home: true, worldId: body.world.id, deviceId });
    const copy = await dropIn(phone);
    expect([copy.own.shells, copy.built.lantern.includes(lantern)]).toEqual([7, true]);
  });

  test("the largest world there can be fits the limit", async () => {
    const server = await start();
    const token = await register(server);
    const character = () => [`device:${nanoid(43)}`, { x: -12.212, y: -15.572, shells: 99_999 }];
    const body = sealed({
      ...plain,
      data: { ...data, built: { ...built, path: Array.from({ length: TILE_COUNT }, (_, tile) => tile) } },
      characters: Object.fromEntries(Array.from({ length: MAX_CHARACTERS_PER_WORLD }, character)),
    });
    const { world } = (await server.http("/worlds/import", { token, body })).body;
    const file = (await server.http(`/worlds/${world.id}/export`, { token })).body;
    expect(file.world.characters).toEqual(body.world.characters);
  });

  test("a rename reaches the party that is there, and a long name is refused whole", async () => {
    const server = await start();
    const island = await newIsland(server, await register(server));
    const display = await server.display("ws", island);
    const [path, token] = [`/worlds/${island.worldId}`, island.accountToken];
    const rename = (name) => server.http(path, { token, method: "PATCH", body: { name } });
    expect((await rename("  Île 🐚 ")).body.world.name).toBe("Île 🐚");
    await server.advance(100);
    expect(display.lobby.worldName).toBe("Île 🐚");
    expect(await rename("W".repeat(25))).toMatchObject({ status: 400, body: { reason: "worldNameOver" } });
    expect(await rename(" ")).toMatchObject({ status: 400, body: { reason: "worldNameMissing" } });
    expect((await server.http(path, { token })).body.world.name).toBe("Île 🐚");
  });
});

test("a file that will not do is refused with its cause, and nothing is stored", async () => {
  const server = await startTestServer();
  const token = await register(server);
  const good = JSON.stringify(sealed(plain));
  for (const [body, reason] of [
    ["", "notAWorldFile"],
    ["\u0089PNG", "notAWorldFile"],
    [{ name: "Cay" }, "notAWorldFile"],
    [good.slice(0, -20), "worldFileDamaged"],
    [good.replace('"seed":7', '"seed":8'), "worldFileDamaged"],
    [sealed({ ...plain, seed: 2 ** 31 }), "worldFileDamaged"],
    [sealed({ ...plain, characters: { "\0": {} } }), "worldFileDamaged"],
    [sealed({ ...plain, data: { ...data, built: { ...built, path: [-1] } } }), "worldFileUnreadable"],
    [sealed({ ...plain, data: { ...data, version: 2 } }), "worldFileUnreadable"],
    [{ ...sealed(plain), version: 2 }, "worldFileNewer"],
    [good + " ".repeat(MAX_WORLD_FILE_KB * 1024), "worldFileTooLarge"],
  ]) {
    expect(await server.http("/worlds/import", { token, body })).toMatchObject({ status: 400, body: { reason } });
  }
  expect((await server.http("/worlds", { token })).body.worlds).toEqual([]);
  expect((await server.http("/worlds/import", { token, body: good })).status).toBe(201);
});
