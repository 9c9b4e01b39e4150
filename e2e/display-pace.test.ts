/** A big screen that cannot keep up. */
import { expect } from "vitest";
import { startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

/** All in one task, as presses arrive after a long frame: before any answer from the server can. */
function pressAtOnce(codes: string[]) {
  for (const code of codes) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  }
}

test("menu keys pressed during one slow frame all count, in order", async () => {
  const { page, server, session } = await startRoom();
  const watcher = await server.watcher(session);
  await page.evaluate(pressAtOnce, ["Enter", "KeyH", "KeyH", "Enter"]);
  await expect.poll(() => watcher.lobby.slots).toMatchObject([{ heroId: watcher.lobby.heroes[2], ready: true }]);
});

test("a held key outlasts a frame that takes a second, and a page that has hung lets go", async () => {
  const { page, server, session } = await startRoom({ before: (page) => page.clock.install() });
  const watcher = await server.watcher(session);
  await page.keyboard.press("Enter");
  await page.locator(".pad-guide").getByText("Ready").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.keyboard.down("Space");
  const isRunning = () => watcher.last("input:state")?.running;
  await expect.poll(isRunning).toBe(true);
  await server.advance(1000);
  expect(isRunning()).toBe(true);
  await server.advance(1400);
  expect(isRunning()).toBe(false);
});

test("a slow screen draws fewer pixels, and stretches them over the window", async () => {
  const before = (page) => page.addInitScript(() => Object.defineProperty(window, "devicePixelRatio", { value: 1 }));
  const { page } = await startRoom({ before, viewport: { width: 1280, height: 720 } });
  const canvas = page.locator(".canvas canvas");
  // Browser tests draw ten frames a second.
  await expect.poll(() => canvas.getAttribute("width"), { timeout: 20_000 }).toBe("854");
  expect(await canvas.boundingBox()).toMatchObject({ width: 1280, height: 720 });
});
