import axe from "axe-core";
import { expect } from "vitest";
import { button, expectOverlay, hero, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";
import { inPhase } from "./support/party.ts";

const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];

/** Runs in the page: the controls that are too small for a thumb, or out of sight. */
function awkwardControls() {
  return [...document.querySelectorAll(".party:not(.picking) .touch-key, .ready")]
    .filter((control) => {
      const { width, height, right, bottom } = control.getBoundingClientRect();
      return width > 0 && (Math.min(width, height) < 43.5 || right > innerWidth || bottom > innerHeight);
    })
    .map((control) => control.textContent);
}

async function check(page, screen) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(awkwardControls), `${screen} at ${size.width} px`).toEqual([]);
    if (process.env.SHOTS)
      await page.screenshot({
        path: `${process.env.SHOTS}/${size.width}-${String((check.n ??= 0)).padStart(2, "0")}.png`,
      }); // TEMP
  }
  check.n++; // TEMP
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  expect.soft(found, screen).toEqual([]);
}

test("every screen passes axe, and keeps its controls in reach at every size", async () => {
  const room = await startRoom();
  const { server, display } = room;
  const page = await room.party.openPhone(`${server.url}/play`, { reducedMotion: "reduce" });
  await button(page, "Join").tap();
  await check(page, "code entry");

  await page.goto(server.url + room.path);
  await hero(page, "Zip").waitFor();
  const other = await room.extra("Grandma Josephine Smithe");
  await other.ask("select_hero", { heroId: "tuck" });
  await display.ask("add_bot", { skill: "easy" });
  await page.getByText("Taken by").waitFor();
  await check(page, "hero picker");
  await hero(page, "Clover").tap();
  await page.locator(".party:not(.picking) .dash-controls").waitFor();
  await check(page, "lobby");
  for (const menu of ["Host", "Menu"]) {
    await button(page, menu).tap();
    await check(page, menu);
    await button(page, "Close").tap();
  }

  await other.ask("set_ready", { ready: true });
  await button(page, "Ready").tap();
  await inPhase(page, "countdown");
  await check(page, "countdown");
  await server.advance(3100);
  await page.getByRole("meter").waitFor();
  await check(page, "race");
  await room.finishRace();
  await page.locator(".result-card").waitFor();
  await check(page, "results");

  await other.ask("set_ready", { ready: true });
  await display.ask("start_game");
  await server.advance(3100);
  await page.getByText("You're watching").waitFor();
  await check(page, "watching");
  await display.ask("end_game");

  await display.ask("set_admission", { admission: "ask" });
  await room.extra("Uncle Bob");
  await button(page, "Let in").waitFor();
  await check(page, "a knock");
  await button(page, "Let in").tap();
  await expect.poll(room.names).toContain("Uncle Bob");
  await server.advance(14 * 60_000 + 100);
  await page.getByRole("timer").waitFor();
  await check(page, "idle banner");

  await display.ask("kick_player", { playerId: display.lobby.ownerId });
  await expectOverlay(page, "Removed by the host");
  await check(page, "closed overlay");
  await button(page, "Join again").tap();
  await expectOverlay(page, "Knock knock");
  await check(page, "waiting overlay");
});
