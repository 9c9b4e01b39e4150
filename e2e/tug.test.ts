import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { audit } from "./controller-audit.ts";
import { button, expectTexts, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

/** The host picks it, and pulls against a phone. */
async function startTug() {
  const { party, server, page, session, join } = await startRoom();
  const host = await join("Ada");
  await host.ask("select_game", { game: "tug" });
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  await phone.getByRole("radio").last().check();
  await button(phone, "Ready").tap();
  await getReady(host);
  await inPhase(page, "countdown");
  await server.advance(3100);
  await page.getByRole("heading", { name: "Run to pull!" }).waitFor();
  return { server, page, host, phone };
}

test("the phone that runs wins the tug of war", async () => {
  const { server, page, host, phone } = await startTug();
  await button(phone, "Run").tap();
  while (host.lobby.phase === "playing") await server.advance(100);
  await inPhase(phone, "results");
  const [winner, loser] = host.last("game:over").standings;
  expect([winner.place, loser.place, loser.name]).toEqual([1, 2, "Ada"]);
  await expectTexts(page.locator(".results h1"), [`${winner.name} wins!`]);
});

test("an early jump is told so, a reloaded display draws the paused tug as it stands, and a draw says so", async () => {
  const { server, page, host, phone } = await startTug();
  await server.advance(1500);
  await button(phone, "Jump").tap();
  const sign = async () => {
    await server.advance(34);
    return phone.locator(".face-prompt").textContent();
  };
  await expect.poll(sign, { interval: 200 }).toBe("Too early! Wait for the next call");
  await audit(phone, "tug early");

  await page.reload();
  await expectTexts(page.locator(".pause .count"), ["3"]);
  await page.getByRole("heading", { name: "Run to pull!" }).waitFor();

  await host.ask("phone:hint", { hint: "turn_sideways" });
  while (host.lobby.phase === "playing") await server.advance(1000);
  await phone.getByRole("heading", { name: "It’s a tie!" }).waitFor();
  await audit(phone, "tug draw");
  await expectTexts(page.locator(".results h1"), ["It’s a tie!"]);
  await expectTexts(page.locator(".standing-total"), ["0", "1"]);

  const [hint, rematch] = [
    await page.locator(".camera-hints").boundingBox(),
    await page.locator(".rematch").boundingBox(),
  ];
  expect(hint.x + hint.width, "a camera's hint is clear of the rematch prompt").toBeLessThan(rematch.x);
});
