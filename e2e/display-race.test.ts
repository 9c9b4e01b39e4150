import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { ADMIN } from "../packages/server/test/test-server.ts";
import { COURSE_M } from "../packages/shared/src/games/dash/course.ts";
import { button, expectTexts, seat, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

/** A headless page is never really hidden. This does what hiding does: stops frames, and drops the wake lock. */
function installHiding() {
  const requestFrame = requestAnimationFrame.bind(window);
  const now = performance.now.bind(performance);
  const waiting = [];
  let awayMs = 0;
  window.locks = [];
  navigator.wakeLock.request = async () => window.locks[window.locks.push({ released: false }) - 1];
  performance.now = () => now() + awayMs;
  window.requestAnimationFrame = (draw) =>
    requestFrame(() => (document.hidden ? waiting.push(draw) : draw(performance.now())));
  window.setHidden = (value, forMs = 0) => {
    awayMs += forMs;
    if (value) for (const lock of window.locks) lock.released = true;
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    for (const draw of waiting.splice(0)) requestAnimationFrame(draw);
  };
}

async function autoRunner(room, name) {
  const phone = await room.join(name);
  await phone.ask("set_assists", { assists: ["auto_run"] });
  return phone;
}

test("a race pauses for a reload and resumes, ends in results that survive another, and loads nothing from elsewhere", async () => {
  const room = await startRoom();
  const { page, server, party } = room;
  const [ada, bo] = [await autoRunner(room, "Ada"), await room.join("Bo")];
  await room.startRace(ada, bo);

  await page.reload();
  await expectTexts(page.locator(".pause .count"), ["3"]);
  await expectTexts(page.locator(".race-name"), ["Ada", "Bo"]);
  await server.advance(3100);
  await page.locator(".pause").waitFor({ state: "hidden" });

  await bo.drop();
  await expectTexts(page.locator(".status-chips .chip"), ["Bo is away"]);
  await room.finishRace(ada);
  await page.reload();
  await expectTexts(page.locator("h1"), ["Ada wins!"]);
  await expectTexts(page.locator(".standing-total"), ["2", "0"]);
  const [{ coins, cleanMoves }] = ada.last("game:over").standings;
  expect(await page.locator(".standing").first().textContent()).toMatch(
    RegExp(`${coins} coins? · ${cleanMoves} clean`),
  );

  await getReady(ada);
  await inPhase(page, "countdown");
  await expectTexts(page.locator(".seat-score"), ["2"]);
  expect(party.requests.filter((url) => new URL(url).origin !== server.url)).toEqual([]);
});

test("a tab hidden for a minute shows the present in its first frames back, and takes the wake lock again", async () => {
  const room = await startRoom({ before: (page) => page.addInitScript(installHiding) });
  const { page, server, session } = room;
  const watcher = await server.watcher(session);
  const ada = await autoRunner(room, "Ada");
  const bo = await room.join("Bo");
  await room.startRace(ada, bo);
  const locksHeld = () => page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  expect(await locksHeld()).toBe(1);

  await page.evaluate(() => window.setHidden(true, 60_000));
  await server.advance(60_000);
  // Once the page has heard of this, it has heard every frame before it.
  await bo.drop();
  await page.getByText("is away").waitFor();
  const shownShare = await page.evaluate(async () => {
    window.setHidden(false);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return Math.max(
      ...[...document.querySelectorAll(".race-field > *")].map((it) => Number(/[\d.]+/.exec(it.style.transform))),
    );
  });

  const { distance } = watcher.last("game:state").players[0];
  expect(distance).toBeGreaterThan(100);
  expect(Math.abs((shownShare / 100) * COURSE_M - distance)).toBeLessThan(3);
  expect(await locksHeld()).toBe(1);
});

test("two people share the keyboard, keep their seats through a reload, and race", async () => {
  const { page, server, session } = await startRoom();
  const watcher = await server.watcher(session);
  const slots = () => watcher.lobby.slots;
  await page.keyboard.press("Enter");
  await expect.poll(slots).toMatchObject([{ heroId: "zip" }]);
  await page.keyboard.press("e");
  await expect.poll(slots).toMatchObject([{ heroId: "zip" }, { heroId: "hopper" }]);
  const seated = slots();

  await page.reload();
  await page.locator(".pad-guide").getByText("Ready").waitFor();
  await expect.poll(slots).toEqual(seated);
  // A click on the page's own buttons must leave the keys with the players.
  await button(page, "Mute").click();
  await expect
    .poll(async () => {
      for (const key of ["Enter", "e"]) await page.keyboard.press(key);
      return watcher.lobby.phase;
    })
    .toBe("countdown");
  await server.advance(3100);
  await page.locator(".race-pane").nth(1).waitFor();

  await page.keyboard.down("Space");
  await page.keyboard.press("d");
  // A leap of this clock would outrun the page's heartbeats, so it moves only once both keys have arrived.
  const inputs = async () => (await server.http("/debug", { headers: ADMIN })).body.sessions[0].seats;
  await expect.poll(inputs).toMatchObject([{ input: { running: true } }, { input: { lane: 1 } }]);
  await server.advance(250);
  expect(watcher.last("game:state").players).toMatchObject([
    { move: "run", lane: 0 },
    { move: "idle", lane: 1 },
  ]);
});

test("bots race without panes of their own, and a game that throws says so and returns to the lobby", async () => {
  const room = await startRoom();
  const { page, server } = room;
  const ada = await room.join("Ada");
  await button(page, "Host controls").click();
  await page.getByRole("button", { name: "Add hard bot" }).click();
  await seat(page, "Hard bot").waitFor();
  await room.startRace(ada);
  await server.advance(5000);
  await expectTexts(page.locator(".race-name"), ["Ada"]);
  await expect.poll(() => page.locator(".race-field > *").count()).toBe(2);
  await expect.poll(() => page.locator(".race-pane").textContent()).toContain("2nd");

  server.roomOf(ada).session.play.state.runners = null;
  const told = page.locator(".ui-toast").textContent();
  await server.advance(100);
  expect(await told).toBe(ada.last("error").message);
  await expectTexts(page.locator(".seat-name"), ["Ada", ada.lobby.slots[1].name]);
  expect(await page.locator(".race-pane").count()).toBe(0);
});

test("a gamepad joins with A, jumps in the lobby, and stays out once the host removes it", async () => {
  const plugIn = () => {
    window.held = null;
    const buttons = () => Array.from({ length: 16 }, (_, index) => ({ pressed: index === window.held }));
    navigator.getGamepads = () => [{ axes: [0, 0], buttons: buttons() }];
    // Each state lasts until the page has polled it.
    window.tap = async (index) => {
      for (window.held of [index, null]) await new Promise((polled) => setTimeout(polled, 10));
    };
  };
  const { page, join } = await startRoom({ before: (page) => page.addInitScript(plugIn) });
  const ada = await join("Ada");
  await page.evaluate(() => window.tap(0));
  const { name, playerId } = await ada.until(() => ada.lobby.slots.find(({ heroId }) => heroId));
  await page.evaluate(() => window.tap(0));
  await seat(page, name).getByRole("img", { name: "Jump: done" }).waitFor();

  ada.send("kick_player", { playerId });
  await page.getByText("Removed by the host").waitFor();
  await page.reload();
  await page.getByText("No phone?").waitFor();
  await expectTexts(page.locator(".seat-name"), ["Ada"]);
});
