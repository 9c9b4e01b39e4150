import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { button, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

test("a solo racer keeps their best, beats it, exports it and deletes it", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip");
  const race = async (intensity) => {
    await room.startRace(page);
    const { input } = room.server.roomOf(room.display).session.seats[0];
    // A thumb cannot keep up with a clock that leaps, so its heartbeat is held for it.
    Object.assign(input, { state: { ...input.state, running: true, intensity }, runHeardAtMs: Infinity });
    await room.finishRace();
    input.runHeardAtMs = 0;
  };

  await race(0.6);
  await expect.poll(() => page.locator(".solo-facts").textContent()).toMatch(/Pace60%/);
  await button(page, "Keep my best").tap();
  await button(page, "Start a profile").tap();
  await expect.poll(() => page.locator(".progress-bests").textContent()).toMatch(/^Dash Normal2:\d\d\.\d\d$/);
  await button(page, "Close").tap();

  await race(0.8);
  await page.getByText("New best!").waitFor();
  await button(page, "Menu").tap();
  await button(page, "My progress").tap();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").tap()]);
  const exported = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(exported).toMatchObject({ name: "Ada", days: [{ way: "thumb", games: 2 }], bests: [{ game: "dash" }] });
  await button(page, "Delete").tap();
  await page.getByText("for good?").waitFor();
  await button(page, "Delete").tap();
  await button(page, "Start a profile").waitFor();
});
