import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { button, hero, startRoom } from "./controller-room.ts";
import { expectTexts, startRoom as startDisplay } from "./display-room.ts";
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

test("a best on the course of the day comes back as a ghost, and the big screen says how far ahead it is", async () => {
  const { party, server, page, session, finishRace } = await startDisplay();
  const watcher = await server.watcher(session);
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await hero(phone, "Zip").tap();
  for (const name of ["Menu", "My progress", "Start a profile"]) await button(phone, name).press("Enter");
  await button(phone, "Export").waitFor();
  for (const name of ["Close", "Host"]) await button(phone, name).press("Enter");
  await phone.getByRole("radio", { name: "Today’s" }).press("Space");
  await page.getByText("Course: Today’s").waitFor();
  await button(phone, "Close").press("Enter");
  const start = async () => {
    await button(phone, "Ready").press("Enter");
    await watcher.until(({ lobby }) => lobby.phase === "countdown");
    while (watcher.lobby.phase !== "playing") await server.advance(1000);
    await page.locator(".race-pane").waitFor();
  };

  await start();
  await expectTexts(page.locator(".race-lead"), [""]);
  const { input } = server.roomOf(watcher).session.seats[0];
  Object.assign(input, { state: { ...input.state, running: true, intensity: 1 }, runHeardAtMs: Infinity });
  await finishRace(watcher);
  input.runHeardAtMs = 0;

  await start();
  await server.advance(5000);
  await page.getByText(/^\d+ m behind your best$/).waitFor();
});
