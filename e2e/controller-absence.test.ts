import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { button, expectOverlay, hero, nameField, setHidden, startRoom } from "./controller-room.ts";
import { startParty, test } from "./support/browser-test.ts";

const SMALL_TV = { viewport: { width: 640, height: 360 } };

test("a phone that sleeps for 5, 30 and 120 s in a race stops, returns to its seat, and fires no old jump", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  const page = await room.join("Ada", "Zip", { via: proxy.url });
  await room.startRace(page);
  const { playerId } = room.slot("Ada");
  const cdp = await page.context().newCDPSession(page);

  for (const seconds of [5, 30, 120]) {
    await button(page, "Run").tap();
    await expect.poll(() => room.input("Ada")).toMatchObject({ running: true });
    proxy.cut({ refuse: true });
    await expectOverlay(page, "Reconnecting…");
    await button(page, "Jump").dispatchEvent("click");
    await setHidden(page, true);
    await cdp.send("Page.setWebLifecycleState", { state: "frozen" });
    await room.server.advance(seconds * 1000);
    expect([room.slot("Ada").connected, room.input("Ada").running]).toEqual([false, false]);

    proxy.resume();
    await cdp.send("Page.setWebLifecycleState", { state: "active" });
    await setHidden(page, false);
    await expectOverlay(page);
    await button(page, "Duck").tap();
    await expect
      .poll(() => room.display.heard.findLast(({ type }) => type.endsWith("status") || type === "input:event")?.type)
      .toBe("input:event");
    expect(room.display.lobby.slots).toMatchObject([{ playerId, playing: true, connected: true }]);
    expect(room.input("Ada").running).toBe(false);
  }
  expect(room.oneShots()).toEqual(["duck", "duck", "duck"]);
});

test("a stalled socket shows as a poor connection, and queues no jump", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  const page = await room.join("Ada", "Zip", { via: proxy.url });
  const poor = page.getByRole("img", { name: "Connection: poor" });
  await poor.waitFor({ state: "hidden" });
  proxy.stall();
  await poor.waitFor();
  await button(page, "Jump").dispatchEvent("click");
  proxy.resume();
  await poor.waitFor({ state: "hidden" });
  await button(page, "Duck").tap();
  await expect.poll(room.oneShots).toEqual(["duck"]);
});

test("a phone whose old socket still looks alive gets back in first time", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  // A stall also catches the browser's spare HTTP connections, which a real change of network would close.
  const bypassProxy = async (route) => {
    const url = route.request().url().replace(proxy.url, room.server.url);
    const headers = { ...route.request().headers(), origin: room.server.url };
    await route.fulfill({ response: await route.fetch({ url, headers }) });
  };
  const before = (it) => it.route("**/matchmake/**", bypassProxy);
  const page = await room.join("Ada", "Zip", { via: proxy.url, before });
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));

  proxy.stall({ onlyOpen: true });
  await setHidden(page, false);
  await expect.poll(() => room.display.all("phone:status")).toMatchObject([{ connected: true }, { connected: true }]);
  proxy.resume();
  await hero(page, "Bolt").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ name: "Ada", heroId: "bolt", connected: true }]);
  expect(sockets).toHaveLength(1);
  await expectOverlay(page);
});

test("a page whose seat expired while it was away is back by itself, with its hero", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  const page = await room.join("Ada", "Zip", { via: proxy.url });
  const { playerId } = room.slot("Ada");
  proxy.cut({ refuse: true });
  await room.server.advance(10 * 60_000);
  await room.extra("Bo");
  await room.server.advance(6 * 60_000);
  expect(room.names()).toEqual(["Bo"]);

  proxy.resume();
  await expect.poll(room.names).toEqual(["Bo", "Ada"]);
  expect(room.slot("Ada")).toMatchObject({ playerId, heroId: "zip" });
  await expectOverlay(page);
});

test("a player back in another browser waits on no ghost, and can free the old seat", async () => {
  const room = await startRoom();
  await (await room.join("Ada", "Zip")).context().close();
  const page = await room.join("Ada again", "Tuck");
  await button(page, "Ready").tap();
  await inPhase(page, "countdown");
  await button(page, "Ready").tap();
  await inPhase(page, "lobby");

  // The ghost is the owner, whom a stand-in may not remove until the big screen has handed the party over.
  await room.display.ask("transfer_host", { playerId: room.display.lobby.slots[1].playerId });
  await button(page, "Host").tap();
  await button(page, "Remove Ada").tap();
  await button(page, "Close").tap();
  await hero(page, "Zip").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ name: "Ada again", heroId: "zip" }]);
});

test("the party survives its owner's phone locking and then the big screen reloading", async () => {
  const room = await startRoom();
  const proxy = await room.proxy();
  const display = await room.party.openDisplay(room.server.url, SMALL_TV);
  const { pathname } = new URL(await display.locator("a.invite-qr").getAttribute("href"));
  const owner = await room.party.openPhone(proxy.url + pathname);
  await hero(owner, "Zip").tap();
  await owner.locator(".hero-chosen canvas").waitFor();
  const name = await nameField(owner).inputValue();
  const guest = await room.party.openPhone(room.server.url + pathname);
  await guest.getByText("is the host").waitFor();

  proxy.cut({ refuse: true });
  await guest.getByText(/You're the host while .* is away/).waitFor();
  await button(guest, "Host").waitFor();
  await display.reload();
  await display.locator(".seat", { hasText: name }).waitFor();
  await room.server.advance(120_000);

  proxy.resume();
  await button(guest, "Host").waitFor({ state: "hidden" });
  await expectOverlay(owner);
  await owner.getByText("You're the host").waitFor();
  expect(await hero(owner, "Zip").isChecked()).toBe(true);
});

test("both pages hold a wake lock, and take it again on their return", async () => {
  const party = await startParty();
  // Headless Chromium has no screen to keep on.
  const before = (page) =>
    page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async (type) => window.locks[window.locks.push({ type, released: false }) - 1];
    });
  const display = await party.openDisplay("/", { ...SMALL_TV, before });
  const phone = await party.openPhone(await display.locator("a.invite-qr").getAttribute("href"), { before });
  for (const page of [display, phone]) {
    const held = () => page.evaluate(() => window.locks.filter(({ released }) => !released));
    await expect.poll(held).toMatchObject([{ type: "screen" }]);
    await page.evaluate(() => Object.assign(window.locks[0], { released: true }));
    await setHidden(page, true);
    expect(await held()).toEqual([]);
    await setHidden(page, false);
    await expect.poll(held).toHaveLength(1);
  }
});
