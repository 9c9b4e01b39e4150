import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { button, expectTexts, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

test("the host picks tug of war, and the phone that runs wins it", async () => {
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

  await button(phone, "Run").tap();
  while (host.lobby.phase === "playing") await server.advance(100);
  await inPhase(phone, "results");
  const [winner, loser] = host.last("game:over").standings;
  expect([winner.place, loser.place, loser.name]).toEqual([1, 2, "Ada"]);
  await expectTexts(page.locator(".results h1"), [`${winner.name} wins!`]);
});
