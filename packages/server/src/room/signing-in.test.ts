import { describe, expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { newStore } from "../../test/databases.ts";
import { buildLantern, dropIn, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

const PIP = { deviceId: "pips-phone" };
const ownOf = async (phone) => (await phone.until(() => phone.last("game:scene"))).scene.own;

describe.each(DOORS)("at the %s door", (door) => {
  /** A guest, who is not the host, has built a lantern on Ann's island and has 7 shells left. */
  async function setUp() {
    const store = newStore();
    const server = await startTestServer({ DATA_DIR: store.dataDir });
    const island = await newIsland(server, await register(server));
    const display = await server.display(door, island);
    await server.phone(display, door);
    const guest = await server.phone(display, door, PIP);
    const { own } = await dropIn(guest);
    await buildLantern(server, guest, own);
    const signIn = async (accountToken) => {
      expect(await guest.ask("set_account", { accountToken })).toBeUndefined();
      return ownOf(guest);
    };
    return { store, server, island, display, guest, own, signIn };
  }

  test("an owner who signs in on their own island owns it, until they sign out or in as another", async () => {
    const { server, island, guest, signIn } = await setUp();
    expect(await guest.ask("set_account", { accountToken: "nonsense" })).toBe("AUTH_FAILED");
    expect(await signIn(island.accountToken)).toMatchObject({ ownsWorld: true, shells: 7 });
    expect(guest.lobby.ownerId).toBe(guest.id);
    expect(await signIn(undefined)).toMatchObject({ ownsWorld: false, shells: 10 });
    guest.send("set_guest_building", { allowed: false });
    await server.advance(100);
    expect(guest.all("game:event")).toContainEqual(expect.objectContaining({ reason: "not_owner" }));
    expect(await signIn(island.accountToken)).toMatchObject({ ownsWorld: true, shells: 7 });
    expect(await signIn(await register(server, "bob@example.com"))).toMatchObject({ ownsWorld: false, shells: 10 });
  });

  test("a seat is signed out when its device returns with no account, but not by its token alone", async () => {
    const { server, island, display, guest, signIn } = await setUp();
    await signIn(island.accountToken);
    const { token } = guest.welcome;
    expect((await ownOf(await server.phone(display, door, { token }))).ownsWorld).toBe(true);
    expect((await ownOf(await server.phone(display, door, { token, ...PIP }))).ownsWorld).toBe(false);
  });

  test("a guest who registers keeps their shells and place, and they are not doubled", async () => {
    const { store, server, island, own, signIn } = await setUp();
    const accountToken = await register(server, "pip@example.com");
    const kept = { x: own.x, y: own.y, shells: 7 };
    expect(await signIn(accountToken)).toMatchObject(kept);

    await server.stop();
    const again = await startTestServer({ DATA_DIR: store.dataDir });
    const display = await again.display(door, island);
    expect((await dropIn(await again.phone(display, door, { accountToken }))).own).toMatchObject(kept);
    expect((await dropIn(await again.phone(display, door, PIP))).own.shells).toBe(10);
  });

  test("so does one who registers between visits", async () => {
    const { server, display, guest, own } = await setUp();
    await guest.ask("leave");
    const back = await server.phone(display, door, { ...PIP, accountToken: await register(server, "pip@example.com") });
    expect((await dropIn(back)).own).toMatchObject({ x: own.x, y: own.y, shells: 7 });
  });

  test("each change of permission is saved at once, however soon after the last save", async () => {
    const { store, server, island, guest, signIn } = await setUp();
    await signIn(island.accountToken);
    const db = await store.open();
    const saved = async () => JSON.parse((await db.selectFrom("worlds").select("data").executeTakeFirst()).data);
    for (const allowed of [false, true, false]) {
      guest.send("set_guest_building", { allowed });
      await server.advance(40);
      await expect.poll(saved).toMatchObject({ guestsMayBuild: allowed });
    }
  });
});

test("the list of worlds says which is open where, and a name that is cut is not cut in silence", async () => {
  const server = await startTestServer();
  const token = await register(server);
  const make = async (name) => (await server.http("/worlds", { token, body: { name } })).body;
  expect(await make("🏝️".repeat(24))).not.toHaveProperty("warning");
  expect((await make("W".repeat(25))).warning).toBe("The name was cut to 24 characters.");
  const island = await newIsland(server, token);
  const display = await server.display("ws", island);
  expect(display.lobby.worldId).toBe(island.worldId);
  const open = async () => (await server.http("/worlds", { token })).body.worlds.filter(({ openIn }) => openIn);
  expect(await open()).toMatchObject([{ id: island.worldId, openIn: display.welcome.sessionId }]);
  await display.ask("select_game", { game: "dash" });
  expect(await open()).toEqual([]);
});
