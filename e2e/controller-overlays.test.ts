import { expect } from "vitest";
import { button, expectOverlay, hero, startRoom } from "./controller-room.ts";
import { startParty, test } from "./support/browser-test.ts";

const MINUTE_MS = 60_000;

/** Gives a check that the page has not been loaded again since. */
async function watchForReload(page) {
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const first = await loadedAt();
  return async () => expect(await loadedAt()).toBe(first);
}

test("a second tab takes the seat, and the first says so and can take it back", async () => {
  const room = await startRoom();
  const first = await room.join("Ada", "Zip");
  const expectNoReload = await watchForReload(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectOverlay(first, "Open somewhere else");
  await expectOverlay(second);

  await button(first, "Continue here").tap();
  await expectOverlay(second, "Open somewhere else");
  await expectOverlay(first);
  await expectNoReload();
  expect(room.display.lobby.slots).toMatchObject([{ name: "Ada", heroId: "zip", connected: true }]);
});

test("a removed player is told, even with a menu open, and can join again as a newcomer", async () => {
  const room = await startRoom();
  await room.extra("Bo");
  const page = await room.join("Ada", "Zip");
  const expectNoReload = await watchForReload(page);
  await button(page, "Menu").tap();
  await room.display.ask("kick_player", { playerId: room.slot("Ada").playerId });
  await expectOverlay(page, "Removed by the host");
  await page.keyboard.press("Escape");
  await button(page, "Join again").tap();
  await expect.poll(() => room.slot("Ada")).toMatchObject({ heroId: null, connected: true });
  await expectOverlay(page);
  await expectNoReload();
});

test("the idle banner counts down and blocks nothing, and ignoring it frees the seat", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip");
  const seconds = async () => Number.parseInt(await page.getByRole("timer").textContent(), 10);
  await room.server.advance(14 * MINUTE_MS + 100);
  const first = await seconds();
  expect(first).toBeLessThanOrEqual(60);
  await expect.poll(seconds).toBeLessThan(first);

  // The banner lies over this button.
  await button(page, "Menu").tap();
  await button(page, "Close").tap();
  await expect.poll(() => room.slot("Ada").idle).toBe(false);
  expect(await page.getByRole("timer").count()).toBe(0);

  await room.server.advance(10 * MINUTE_MS);
  await room.extra("Bo");
  await room.server.advance(3 * MINUTE_MS);
  await button(page, "Menu").tap();
  await room.server.advance(MINUTE_MS + 100);
  await page.getByRole("dialog").getByText("Still there?").waitFor();
  await room.server.advance(MINUTE_MS);
  await page.getByRole("dialog", { name: "You dozed off" }).waitFor();
  expect(await page.locator(".idle-banner").isVisible()).toBe(false);
  await button(page, "Join again").tap();
  await expect.poll(room.names).toEqual(["Bo", "Ada"]);
  expect(room.slot("Ada")).toMatchObject({ heroId: "zip", playerId: room.display.lobby.ownerId });
});

test("leaving on purpose frees the seat with no overlay, and the old link then says that the party ended", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip");
  const expectNoReload = await watchForReload(page);
  await button(page, "Menu").tap();
  await button(page, "Leave the party").tap();
  await button(page, "Join").waitFor();
  expect(await page.locator("dialog").count()).toBe(0);
  expect(await room.display.closed).toBe(4106);

  await page.goBack();
  await expectOverlay(page, "This party has ended");
  await button(page, "Enter another code").tap();
  await page.getByRole("textbox").fill((await room.server.display()).welcome.sessionCode);
  await button(page, "Join").tap();
  await hero(page, "Zip").waitFor();
  await expectNoReload();
});

test("a stopped server says so, and the page finds it again when it returns", async () => {
  const party = await startParty();
  const page = await party.openPhone(`/play/${(await party.server.display()).welcome.sessionId}`);
  await hero(page, "Zip").waitFor();
  const expectNoReload = await watchForReload(page);
  expect(await party.server.stop("SIGTERM")).toBe(0);
  await expectOverlay(page, "The server has stopped");

  await party.restartServer();
  await page.getByText("The server is back").waitFor();
  await expectOverlay(page, "This party has ended");
  await button(page, "Enter another code").tap();
  await page.getByRole("textbox").fill((await party.server.display()).welcome.sessionCode);
  await button(page, "Join").tap();
  await hero(page, "Zip").waitFor();
  await expectNoReload();
});
