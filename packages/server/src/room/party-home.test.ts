import { nanoid } from "nanoid";
import { expect, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { buildLantern, dropIn, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";
import { KEPT_MS } from "../storage/homes.ts";

const OURS = { game: "island", home: true };
const keyOf = (deviceId) => ({ headers: { authorization: `Device ${deviceId}` } });
const worldsOf = async (server, deviceId) => (await server.http("/worlds", keyOf(deviceId))).body.worlds;

/** A big screen and its host's phone. Every one of them comes from loopback, as they do behind a proxy. */
async function gather(server, { screenId = nanoid(), phoneId = nanoid(), ...joining } = {}) {
  const screen = await server.display("ws", { deviceId: screenId });
  const phone = await server.phone(screen, "ws", { deviceId: phoneId, ...joining });
  const open = (more = {}) => phone.ask("select_game", { ...OURS, deviceId: phoneId, ...more });
  return { screen, phone, screenId, phoneId, open, leave: () => phone.ask("select_game", { game: "dash" }) };
}

function passTime({ clock }, ms) {
  const { wallMs } = clock;
  clock.wallMs = () => wallMs() + ms;
}

onEachEngine(({ createStore }) => {
  async function start(env = {}, store?) {
    const { dataDir, databaseUrl } = store ?? (await createStore());
    return startTestServer({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...env });
  }

  test("one message opens our island, and next week the screen finds it for any phone, as its maker does anywhere", async () => {
    const store = await createStore();
    const before = await start({}, store);
    const { phone, open, screenId, phoneId } = await gather(before);
    expect(await open()).toBeUndefined();
    const { worldId, worldName } = phone.lobby;
    const { own } = await dropIn(phone);
    expect([worldName, own.ownsWorld]).toEqual(["Our island", true]);
    const lantern = await buildLantern(before, phone, own);
    await before.stop();

    const server = await start({}, store);
    passTime(server, 8 * 86_400_000);
    const again = await gather(server, { screenId });
    await again.open();
    expect((await dropIn(again.phone)).built.lantern).toContain(lantern);
    expect((await dropIn(await server.phone(again.screen))).own.ownsWorld).toBe(false);
    expect(await worldsOf(server, again.phoneId)).toEqual([]);
    await again.leave();

    const away = await gather(server, { phoneId });
    await away.open();
    expect(away.phone.lobby.worldId).toBe(worldId);
    expect(await worldsOf(server, away.screenId)).toEqual([]);
  });

  test("a party that is brought back after a restart is on our island again", async () => {
    const store = await createStore();
    const before = await start({}, store);
    const { screen, phone, open } = await gather(before);
    await open();
    const { worldId } = phone.lobby;
    await before.stop();

    const back = await (await start({}, store)).phone(screen, "ws", { token: phone.welcome.token });
    expect(back.lobby.worldId).toBe(worldId);
    await back.ask("select_game", { game: "dash" });
    await back.ask("select_game", OURS);
    expect(back.lobby.worldId).toBe(worldId);
  });

  test("a stranger who knows its id reaches nothing, and gets an island of their own", async () => {
    const server = await start();
    const [family, stranger] = [await gather(server), await gather(server)];
    await family.open();
    const { worldId } = family.phone.lobby;
    await family.leave();
    const token = await register(server);

    expect(await stranger.open({ worldId })).toBe("NOT_OWNER");
    expect(await stranger.phone.ask("select_game", { game: "island", worldId, accountToken: token })).toBe("NOT_OWNER");
    expect(await stranger.phone.ask("share_home", { worldId, deviceId: stranger.phoneId })).toBe("NOT_OWNER");
    const path = `/worlds/${worldId}`;
    for (const [route, request] of [
      [path, keyOf(stranger.phoneId)],
      [`${path}/export`, keyOf(stranger.phoneId)],
      [path, { ...keyOf(stranger.phoneId), method: "DELETE" }],
      [path, { ...keyOf(stranger.phoneId), method: "PATCH", body: { name: "Mine" } }],
      [`${path}/claim`, { token, body: { deviceId: stranger.phoneId } }],
    ]) {
      expect((await server.http(route, request)).status).toBe(404);
    }
    expect((await server.http("/worlds", keyOf("short"))).body.reason).toBe("deviceIdUnfit");
    await stranger.open();
    expect(stranger.phone.lobby.worldId).not.toBe(worldId);
  });

  test("an account claims it while the party is there, and its keys then open nothing", async () => {
    const server = await start();
    const token = await register(server);
    const { screen, phone, open, leave, screenId, phoneId } = await gather(server);
    await open();
    const { worldId } = phone.lobby;
    const lantern = await buildLantern(server, phone, (await dropIn(phone)).own);
    const claim = () => server.http(`/worlds/${worldId}/claim`, { token, body: { deviceId: phoneId } });
    expect((await Promise.all([claim(), claim()])).map(({ status }) => status).sort()).toEqual([200, 404]);
    await phone.ask("set_account", { accountToken: token });
    expect(phone.last("game:scene").scene.own).toMatchObject({ ownsWorld: true, shells: 7 });
    expect(server.roomOf(screen).session.world.ownerId).not.toMatch(/^home:/);
    expect([await worldsOf(server, screenId), await worldsOf(server, phoneId)]).toEqual([[], []]);

    await leave();
    expect(await open({ worldId })).toBe("NOT_OWNER");
    await phone.ask("select_game", { game: "island", worldId, accountToken: token });
    expect((await dropIn(phone)).built.lantern).toContain(lantern);
  });

  test("a full server drops the never-played first, then the long-shut, and otherwise refuses", async () => {
    const server = await start({ MAX_HOMES: "2" });
    const [played, unplayed] = [await gather(server), await gather(server)];
    await played.open();
    await dropIn(played.phone);
    await unplayed.open();
    for (const { leave } of [played, unplayed]) await leave();
    const kept = async () => [await worldsOf(server, played.phoneId), await worldsOf(server, unplayed.phoneId)];

    const third = await gather(server);
    expect(await third.open()).toBe("SERVER_FULL");
    passTime(server, KEPT_MS.neverPlayed);
    expect(await third.open()).toBeUndefined();
    expect(await kept()).toMatchObject([[{}], []]);
    await dropIn(third.phone);
    await third.leave();
    const fourth = await gather(server);
    expect(await fourth.open()).toBe("SERVER_FULL");
    passTime(server, KEPT_MS.played - KEPT_MS.neverPlayed);
    expect(await fourth.open()).toBeUndefined();
    expect(await kept()).toEqual([[], []]);
    expect(await worldsOf(server, third.phoneId)).toHaveLength(1);
  });
});

test("a screen and a phone that tap at once make one island", async () => {
  const server = await startTestServer();
  const { screen, open, screenId } = await gather(server);
  expect(await Promise.all([screen.ask("select_game", OURS), open()])).toEqual([undefined, undefined]);
  expect(await worldsOf(server, screenId)).toHaveLength(1);
});

test("a screen with no phone opens it, and later gives the host's phone a key", async () => {
  const server = await startTestServer();
  const [screenId, phoneId] = [nanoid(), nanoid()];
  const screen = await server.display("colyseus", { deviceId: screenId });
  await screen.ask("select_game", OURS);
  const { worldId } = await screen.until(({ lobby }) => lobby.worldId && lobby);
  expect(await screen.ask("share_home", { worldId, deviceId: screenId })).toBe("WRONG_PHASE");
  const phone = await server.phone(screen, "ws", { deviceId: phoneId });
  await screen.ask("share_home", { worldId, deviceId: screenId });
  await phone.until(() => phone.last("home:shared"));
  expect(await worldsOf(server, phoneId)).toMatchObject([{ id: worldId }]);
});

test("a phone gives a new screen its island, but cannot put it in front of another family's", async () => {
  const server = await startTestServer();
  const [ours, theirs] = [await gather(server), await gather(server)];
  for (const { open } of [ours, theirs]) await open();
  const share = { worldId: ours.phone.lobby.worldId, deviceId: ours.phoneId };
  const visiting = await gather(server, { screenId: theirs.screenId, phoneId: ours.phoneId });
  expect(await visiting.phone.ask("share_home", share)).toBe("CONFLICT");
  const newLaptop = await gather(server, { phoneId: ours.phoneId });
  expect(await newLaptop.phone.ask("share_home", share)).toBeUndefined();
  expect(await worldsOf(server, newLaptop.screenId)).toMatchObject([{ id: share.worldId }]);
});

test("a party that everyone has left gives the island up to the screen's next, and a live one does not", async () => {
  const server = await startTestServer();
  const first = await gather(server);
  await first.open();
  const lantern = await buildLantern(server, first.phone, (await dropIn(first.phone)).own);
  const { session } = server.roomOf(first.screen);
  const second = await gather(server, { screenId: first.screenId });
  expect(await second.open()).toBe("WORLD_OPEN");
  await Promise.all([first.screen.drop(), first.phone.drop()]);
  await expect.poll(() => session.displays.length === 0 && session.seats[0].awaySinceMs !== null).toBe(true);
  expect(await second.open()).toBeUndefined();
  expect((await dropIn(second.phone)).built.lantern).toContain(lantern);
});

test("a signed-in host stays signed in on our island", async () => {
  const server = await startTestServer();
  const { screen, open } = await gather(server, { accountToken: await register(server) });
  const [seat] = server.roomOf(screen).session.seats;
  const { accountId } = seat;
  await open();
  expect(seat.accountId).toBe(accountId);
});

test("MAX_HOMES=0 asks for an account, and one address can make only so many", async () => {
  const closed = await startTestServer({ MAX_HOMES: "0" });
  expect(await (await gather(closed)).open()).toBe("FORBIDDEN");
  await closed.stop();
  const server = await startTestServer();
  const statuses = [];
  for (let n = 0; n < 31; n++) {
    statuses.push((await server.http("/worlds", { ...keyOf(nanoid()), body: { name: "Cay" } })).status);
  }
  expect(statuses).toEqual([...Array(30).fill(201), 429]);
});
