import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { audit } from "./controller-audit.ts";
import { button, expectOverlay, hero, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

test("every screen passes axe, and keeps its controls in reach at every size", async () => {
  const room = await startRoom();
  const { server, display } = room;
  const page = await room.party.openPhone(`${server.url}/play`, { reducedMotion: "reduce" });
  await button(page, "Join").tap();
  await audit(page, "code entry");

  await page.goto(server.url + room.path);
  await hero(page, "Zip").waitFor();
  const other = await room.extra("Grandma Josephine Smithe");
  await other.ask("select_hero", { heroId: "tuck" });
  await display.ask("add_bot", { skill: "easy" });
  await page.getByText("Taken by").waitFor();
  await audit(page, "hero picker");
  await hero(page, "Clover").tap();
  await page.locator(".party:not(.picking) .dash-controls").waitFor();
  await audit(page, "lobby");
  for (const menu of ["Host", "Menu"]) {
    await button(page, menu).tap();
    await audit(page, menu);
    await button(page, "Close").tap();
  }

  await other.ask("set_ready", { ready: true });
  await button(page, "Ready").tap();
  await inPhase(page, "countdown");
  await audit(page, "countdown");
  await server.advance(3100);
  await page.getByRole("meter").waitFor();
  await audit(page, "race");
  await room.finishRace();
  await page.locator(".result-card").waitFor();
  await audit(page, "results");

  await other.ask("set_ready", { ready: true });
  await display.ask("start_game");
  await server.advance(3100);
  await page.getByText("You're watching").waitFor();
  await audit(page, "watching");
  await display.ask("end_game");

  await display.ask("select_game", { game: "tug" });
  await button(page, "Duck").waitFor({ state: "hidden" });
  await audit(page, "tug of war");
  await button(page, "Menu").tap();
  await page.getByRole("checkbox", { name: "No jumping" }).waitFor();
  expect(await page.getByRole("checkbox", { name: "No planking" }).count()).toBe(0);
  await button(page, "Close").tap();
  await display.ask("select_game", { game: "dash" });

  await display.ask("set_admission", { admission: "ask" });
  await room.extra("Uncle Bob");
  await button(page, "Let in").waitFor();
  await audit(page, "a knock");
  await button(page, "Let in").tap();
  await expect.poll(room.names).toContain("Uncle Bob");
  await server.advance(14 * 60_000 + 100);
  await page.getByRole("timer").waitFor();
  await audit(page, "idle banner");

  await display.ask("kick_player", { playerId: display.lobby.ownerId });
  await expectOverlay(page, "Removed by the host");
  await audit(page, "closed overlay");
  await button(page, "Join again").tap();
  await expectOverlay(page, "Knock knock");
  await audit(page, "waiting overlay");
});
