import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { audit } from "./controller-audit.ts";
import { button, expectTexts, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

test("a party opens as a Cup, which goes from Dash by replay, vote and card to a finale, and starts again", async () => {
  const { party, server, page, session, join, runCupUntil } = await startRoom({ path: "/" });
  const host = await join("Ada");
  await host.ask("set_option", { name: "rounds", value: "3" });
  await page.getByText("Party Cup · 3 rounds").waitFor();
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await phone.getByRole("radio").last().check();
  await button(phone, "Ready").tap();
  await getReady(host);

  await runCupUntil(host, "round");
  await page.locator(".race-pane").first().waitFor();
  await runCupUntil(host, "vote", 2000);
  await page.locator(".replay-mark").waitFor();
  await page.locator(".race-pane").first().waitFor();

  // Someone at the big screen joins between rounds, and votes for the card on the left, as the phone does.
  await page.keyboard.press("Enter");
  await page.locator(".pad-guide").getByText("Vote").waitFor();
  await server.advance(100);
  const [game] = host.lobby.cup.choices;
  await page.keyboard.press("ArrowLeft");
  await phone.getByRole("group", { name: "The next game" }).getByRole("button").first().tap();
  await phone.getByText("Your vote is in.").waitFor();
  await audit(phone, "cup vote");
  await page.getByRole("button", { name: /: 2 votes$/ }).waitFor();
  expect(host.lobby.slots.map(({ playsWith }) => playsWith)).toContain("screen");

  await runCupUntil(host, "card");
  expect(host.lobby.game).toBe(game);
  const lastStep = page.getByRole("list", { name: "How to play" }).getByRole("listitem").last();
  for (const part of [lastStep, page.locator(".card header")]) {
    const [{ x, width }, invite] = [await part.boundingBox(), await page.locator(".card .invite").boundingBox()];
    expect(x + width, "the QR code covers no title or lesson").toBeLessThanOrEqual(invite.x);
  }
  await phone.locator(".controls-area > *").first().waitFor();
  await runCupUntil(host, "round");

  await inPhase(page, "playing");
  await button(page, "Host controls").click();
  await button(page, "Pause").click();
  await phone.getByText("The host has paused the game").waitFor();
  await button(page, "End the Cup").click();
  await page.getByRole("heading", { name: /the Cup!$/ }).waitFor();
  await expect.poll(() => page.locator(".standing mark").count(), { message: "an award for each person" }).toBe(3);
  const [saved] = await Promise.all([phone.waitForEvent("download"), phone.getByText("Save picture").tap()]);
  expect(saved.suggestedFilename()).toBe("romp-party-cup.jpg");
  await audit(phone, "cup finale");

  await button(phone, "Again").tap();
  await expectTexts(page.locator(".rematch b"), ["1 of 3 ready"]);
  await host.ask("next_round");
  await inPhase(page, "countdown");
  await page.getByText("Round 1 of 3").waitFor();
});
