import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { button, expectOverlay, hero, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";
import { drawSparingly } from "./support/thrift.ts";

const choose = (page, name) => page.getByRole("dialog").getByRole("radio", { name, exact: true }).tap();

test("the host sets up a race, starts it without a straggler, ends it and hands over", async () => {
  const room = await startRoom();
  const host = await room.join("Ada", "Zip");
  const guest = await room.join("Bo");
  expect(await button(guest, "Host").count()).toBe(0);

  await button(guest, "Menu").tap();
  for (const name of ["Auto-run", "No planking"]) await guest.getByRole("checkbox", { name }).tap();
  await expect.poll(() => room.slot("Bo").assists).toEqual(["auto_run", "no_plank"]);

  await button(host, "Ready").tap();
  await button(host, "Host").tap();
  await button(host, "Add hard bot").tap();
  await choose(host, "Easy");
  await choose(host, "4");
  await host.getByRole("checkbox", { name: "Hide the code" }).tap();
  const settings = { playerCount: 4, codeHidden: true, options: { difficulty: "easy" } };
  await expect.poll(() => room.display.lobby).toMatchObject({ ...settings, slots: [{}, {}, { bot: "hard" }, {}] });

  await choose(host, "1");
  await host.getByText("2 people are seated. Remove someone first.").waitFor();
  expect(await host.getByRole("radio", { name: "4" }).isChecked()).toBe(true);

  await button(host, "Start now").tap();
  await inPhase(host, "countdown");
  await room.server.advance(3100);
  await guest.getByText("A game is under way").waitFor();
  for (const page of [host, guest]) await expectOverlay(page);

  await button(host, "Host").tap();
  await button(host, "End game").tap();
  await inPhase(host, "lobby");
  await button(host, "Host").tap();
  await button(host, "Make host: Bo").tap();
  await button(guest, "Host").waitFor();
  await host.getByText("is the host").waitFor();
  await expectOverlay(host);
});

test("a locked party keeps a newcomer waiting, and the host can then turn them away or let them in", async () => {
  const room = await startRoom();
  const host = await room.join("Ada", "Zip");
  await button(host, "Host").tap();
  await choose(host, "Locked");
  await expect.poll(() => room.display.lobby.admission).toBe("locked");
  const newcomer = await room.open();
  await expectOverlay(newcomer, "This party is locked");

  await choose(host, "Ask the host");
  await button(host, "Close").tap();
  await expectOverlay(newcomer, "Knock knock");
  await button(host, "No").tap();
  await expectOverlay(newcomer, "Not this time");
  await button(newcomer, "Ask again").tap();
  await button(host, "Let in").tap();
  await hero(newcomer, "Tuck").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ heroId: "zip" }, { heroId: "tuck" }]);
});

test("the host picks Island, a guest drops in with the same hero, and Dash's controls come back afterwards", async () => {
  const room = await startRoom();
  const host = await room.join("Ada", "Zip");
  await button(host, "Host").tap();
  await host.getByRole("button", { name: /^Island/ }).tap();
  await expect.poll(() => room.display.lobby.worldName).toBe("Our island");

  const body = { email: "ada@example.com", password: "long enough" };
  const { token } = (await room.server.http("/auth/register", { body })).body;
  const { world } = (await room.server.http("/worlds", { body: { name: "Home" }, token })).body;
  await room.display.ask("select_game", { game: "island", worldId: world.id, accountToken: token });
  await host.getByText("Tap Ready to visit").waitFor();
  await host.evaluate(drawSparingly);
  await button(host, "Ready").tap();
  await inPhase(host, "playing");

  const guest = await room.open();
  await guest.evaluate(drawSparingly);
  await hero(guest, "Zip").tap();
  await button(guest, "Ready").tap();
  for (const page of [host, guest]) await page.locator(".island-controls[data-x]").waitFor();

  await button(host, "Host").tap();
  await host.getByRole("button", { name: /^Dash/ }).tap();
  await guest.getByText("Pick your hero").waitFor();
  await button(host, "Jump").tap();
  await expect.poll(room.oneShots).toEqual(["jump"]);
});
