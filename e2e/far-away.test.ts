import { expect } from "vitest";
import { button, hero, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

test("one link gives a friend the game and its controls, and their hero answers while nothing gets through", async () => {
  const room = await startRoom();
  const { display, server } = room;
  const proxy = await room.proxy();
  await display.ask("set_admission", { admission: "ask" });
  await display.ask("request_links");
  const page = await room.party.openPhone(proxy.url + new URL(display.last("links").farUrl).pathname);
  const [controls, game] = ["Your controls", "The game"].map((title) => page.frameLocator(`[title="${title}"]`));

  const { playerId } = await display.until(({ lobby }) => lobby.applicants[0]);
  await display.ask("admit_player", { playerId });
  await game.locator(".seat").waitFor();
  await button(controls, "Jump").waitFor();
  expect(display.lobby.applicants).toEqual([]);

  proxy.stall();
  const marks = game.locator(".seat-ticks .done");
  // Nothing has been touched yet, so this also shows that the keys begin with the controls.
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => marks.count()).toBe(1);
  expect(room.oneShots()).toEqual([]);
  proxy.resume();
  await hero(controls, "Zip").tap();

  const other = await room.extra("Other");
  await display.ask("admit_player", { playerId: other.id });
  await other.ask("select_hero", { heroId: "bolt" });
  await other.ask("set_ready", { ready: true });
  await button(controls, "Ready").tap();
  await display.until(({ lobby }) => lobby.phase === "countdown");
  await server.advance(8100);
  await controls.getByRole("meter", { name: "Fuel" }).waitFor();
  await expect.poll(() => game.locator(".race-pane").count()).toBe(1);
});
