import { expect } from "vitest";
import { button, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

test("a class with no devices is led by the big screen for five minutes, and a phone that joins sees no places", async () => {
  const { party, server, page, session } = await startRoom({ path: "/" });
  const watcher = await server.watcher(session);
  const runUntil = async (stage) => {
    while (watcher.lobby.cup.stage !== stage) await server.advance(1000);
  };
  await button(page, "Host controls").click();
  await button(page, "More").click();
  await button(page, "By the clock").click();
  await page.getByRole("group", { name: "Minutes" }).getByRole("radio", { name: "5", exact: true }).click();
  await page.getByRole("group", { name: "Games" }).getByRole("button", { name: "Statues" }).click();
  await button(page, "Start the clock").click();
  await page.getByRole("heading", { name: "March on the spot" }).waitFor();
  await page.getByRole("timer", { name: "Time left" }).getByText("5:00").waitFor();

  await runUntil("round");
  await server.advance(1000);
  await page.locator(".follow-cues").getByText("Run!").waitFor();
  await runUntil("rest");
  await page.getByRole("heading", { name: "Well played, everyone!" }).waitFor();

  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await phone.getByRole("radio").first().waitFor();
  await runUntil("cool_down");
  await phone.getByText("Walk slowly on the spot").waitFor();
  await runUntil("finale");
  await page.getByRole("heading", { name: /together!$/ }).waitFor();
  await phone.getByRole("img", { name: /together!$/ }).waitFor();
  for (const screen of [page, phone])
    expect(await screen.locator("body").innerText()).not.toMatch(/\b(1st|wins?|tie|pts|points?)\b/);
});
