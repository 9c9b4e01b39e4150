import { expect, test } from "vitest";
import { newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

const notFound = { status: 404, body: { code: "NOT_FOUND" } };

test("an account creates, lists, reads and deletes its worlds", async () => {
  const server = await startTestServer();
  const token = await register(server);
  const created = await server.http("/worlds", { token, body: { name: "  <b>Île</b>\n🏝 " } });
  expect(created.status).toBe(201);
  const { world } = created.body;
  const createdAt = new Date(server.clock.wallMs()).toISOString();
  expect(world).toEqual({ id: expect.any(String), name: "<b>Île</b> 🏝", seed: expect.any(Number), createdAt });

  await server.advance(1);
  const newer = (await server.http("/worlds", { token, body: { name: "Newer" } })).body.world;
  expect((await server.http("/worlds", { token })).body).toEqual({ worlds: [newer, world] });
  expect((await server.http(`/worlds/${world.id}`, { token })).body).toEqual({ world });
  expect((await server.http(`/worlds/${world.id}`, { token, method: "DELETE" })).status).toBe(200);
  expect(await server.http(`/worlds/${world.id}`, { token })).toMatchObject(notFound);
  expect((await server.http("/worlds", { token })).body).toEqual({ worlds: [newer] });
});

test("another account's world looks like none, and no route answers without a good token", async () => {
  const server = await startTestServer();
  const [ann, bob] = [await register(server), await register(server, "bob@example.com")];
  const path = `/worlds/${(await newIsland(server, ann)).worldId}`;
  expect((await server.http("/worlds", { token: bob })).body).toEqual({ worlds: [] });
  for (const method of ["GET", "DELETE"]) {
    expect(await server.http(path, { token: bob, method })).toMatchObject(notFound);
  }
  for (const token of [undefined, "nonsense"]) {
    for (const [route, request] of [
      ["/worlds", {}],
      ["/worlds", { body: { name: "Atoll" } }],
      [path, {}],
      [path, { method: "DELETE" }],
    ]) {
      const answer = await server.http(route, { ...request, token });
      expect(answer).toMatchObject({ status: 401, body: { code: "AUTH_FAILED" } });
    }
  }
  expect((await server.http("/worlds", { token: ann })).body.worlds).toHaveLength(1);
});

test("a world needs a name that can be seen", async () => {
  const server = await startTestServer();
  const token = await register(server);
  for (const body of [{}, { name: 7 }, { name: " \u200b " }]) {
    expect(await server.http("/worlds", { token, body })).toMatchObject({
      status: 400,
      body: { code: "VALIDATION_ERROR", error: "A world needs a name." },
    });
  }
});

test("a world cannot be deleted from under its party", async () => {
  const server = await startTestServer();
  const island = await newIsland(server, await register(server));
  const remove = () => server.http(`/worlds/${island.worldId}`, { token: island.accountToken, method: "DELETE" });
  const display = await server.display("ws", island);
  expect(await remove()).toMatchObject({ status: 409, body: { code: "CONFLICT" } });
  display.send("select_game", { game: "dash" });
  await display.until(({ lobby }) => lobby.game === "dash");
  expect((await remove()).status).toBe(200);
});
