import { DatabaseSync } from "node:sqlite";
import { CLOSE } from "@romp/shared/protocol/codes";
import { expect, test } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { newStore, onEachEngine } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";
import { PARTY_SAVE_GAP_MS } from "../storage/kept-party.ts";
import { LONGEST_SLEEP_MS } from "../storage/party-rows.ts";

const GAME_HOLD_MS = 40_000;
const NOT_FOUND = { code: "SESSION_NOT_FOUND" };

/** `next()` stops the server and starts another on the same data. */
async function setUp(store) {
  const env = { DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl, GAME_HOLD_MS };
  let server = await startTestServer(env);
  async function next(meanwhile = async () => {}) {
    await server.stop();
    await meanwhile();
    server = await startTestServer(env);
    return server;
  }
  const db = await store.open();
  return { server, next, rows: () => db.selectFrom("parties").selectAll().execute() };
}

const returnOf = (server, display, door = "ws") =>
  server.watcher(display, door, { displayToken: display.welcome.displayToken });

onEachEngine(({ createStore }) => {
  test.each(DOORS)(
    "at the %s door, all come back at once to one party, with its code, link and seats",
    async (door) => {
      const { server, next, rows } = await setUp(await createStore());
      const display = await server.display(door, { game: "cup" });
      const phones = [await server.phone(display, door, { name: "Ann" }), await server.phone(display, door)];
      await getReady(phones[1]);
      await phones[0].ask("set_option", { name: "rounds", value: "8" });
      await server.settle();

      const again = await next();
      expect(await display.closed).toBe(CLOSE.serverStopping);
      const secrets = [display.welcome.displayToken, ...phones.map(({ welcome }) => welcome.token)];
      for (const secret of secrets) expect(JSON.stringify(await rows())).not.toContain(secret);
      const back = await Promise.all([
        returnOf(again, display, door),
        ...phones.map(({ welcome: { token } }) => again.phone(display, door, { token })),
      ]);
      await again.settle();
      expect(back.map(({ welcome }) => welcome)).toEqual([display, ...phones].map(({ welcome }) => welcome));
      expect(back[0].lobby).toEqual(display.lobby);
      expect(await again.sessionIds()).toHaveLength(1);
    },
  );

  test("a newcomer's code is enough to bring a party back", async () => {
    const { server, next } = await setUp(await createStore());
    const { sessionCode, sessionId } = (await server.display()).welcome;
    expect((await (await next()).http(`/sessions/${sessionCode}`)).body).toEqual({ sessionId });
    expect((await (await next()).enter("ws", "phone:join", { sessionCode })).welcome.sessionId).toBe(sessionId);
  });

  test("a party that ended stays ended", async () => {
    const { server, next, rows } = await setUp(await createStore());
    const display = await server.display();
    (await server.phone(display)).send("leave");
    await display.closed;
    await expect(returnOf(server, display)).rejects.toMatchObject(NOT_FOUND);
    await expect(returnOf(await next(), display)).rejects.toMatchObject(NOT_FOUND);
    expect(await rows()).toEqual([]);
  });

  test("a party waits through hours with no server, and then only as long as a game would", async () => {
    const store = await createStore();
    const { server, next, rows } = await setUp(store);
    const [wanted, forgotten, ancient] = [await server.display(), await server.display(), await server.display()];
    const backdate = ({ welcome }, ms) =>
      store.run(`update parties set held_until = '${new Date(Date.now() - ms).toISOString()}'
        where id = '${welcome.sessionId}'`);
    const again = await next(async () => {
      for (const party of [wanted, forgotten]) await backdate(party, LONGEST_SLEEP_MS / 2);
      await backdate(ancient, LONGEST_SLEEP_MS);
    });
    await expect(returnOf(again, ancient)).rejects.toMatchObject(NOT_FOUND);
    expect(again.services.parties.waitingCodes).toContain(forgotten.welcome.sessionCode);
    await returnOf(again, wanted);

    await again.advance(GAME_HOLD_MS);
    await expect(returnOf(again, forgotten)).rejects.toMatchObject(NOT_FOUND);
    await expect.poll(() => again.advance(30_000).then(rows)).toMatchObject([{ id: wanted.welcome.sessionId }]);
  });

  test("an island reopens in its party, unless another party has opened it since", async () => {
    const { server, next } = await setUp(await createStore());
    const island = await newIsland(server, await register(server));
    const display = await server.display("ws", island);
    const guest = await server.phone(display, "ws", { deviceId: "pip" });
    const tile = await buildLantern(server, guest, (await dropIn(guest)).own);

    const back = await (await next()).phone(display, "ws", { token: guest.welcome.token });
    const { scene } = await back.until(() => back.all("game:scene").find((it) => it.scene.own));
    expect(scene).toMatchObject({ own: { shells: 7 }, built: { lantern: expect.arrayContaining([tile]) } });

    const third = await next();
    expect((await third.display("ws", island)).welcome).toHaveProperty("displayToken");
    await expect(returnOf(third, display)).rejects.toMatchObject(NOT_FOUND);
  });

  test("a damaged save is dropped, and a newer version's is left for that version", async () => {
    const store = await createStore();
    const { server, next, rows } = await setUp(store);
    const [damaged, newer] = [await server.display(), await server.display()];
    const rewrite = ({ welcome }, data) =>
      store.run(`update parties set data = '${data}' where id = '${welcome.sessionId}'`);
    const again = await next(async () => {
      await rewrite(damaged, '{"version":1}');
      await rewrite(newer, '{"version":99}');
    });
    await expect(returnOf(again, damaged)).rejects.toMatchObject(NOT_FOUND);
    await expect(returnOf(again, newer)).rejects.toMatchObject({ code: "INTERNAL" });
    expect(await rows()).toMatchObject([{ data: '{"version":99}', holder: null }]);
  });
});

test("a party plays on while another program has SQLite locked, and is saved once it lets go", async () => {
  const store = newStore();
  const { server, rows } = await setUp(store);
  const display = await server.display();
  await server.settle();
  using other = new DatabaseSync(store.file, { timeout: 5000 });
  other.exec("begin immediate");
  await getReady(await server.phone(display, "ws", { name: "Latecomer" }));
  await server.advance(9000);
  expect(display.lobby.phase).toBe("playing");
  expect(server.logs.filter(({ msg }) => msg === "party not saved")).toHaveLength(1);

  other.exec("commit");
  await server.advance(2 * PARTY_SAVE_GAP_MS);
  expect((await rows())[0].data).toContain("Latecomer");
});
