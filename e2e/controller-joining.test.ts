import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { button, expectOverlay, hero, nameField, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

test("on plain HTTP, a typed code and two taps lead to a race, its results and a rematch", async () => {
  const room = await startRoom();
  const page = await room.party.openPhone(`http://laptop.test:${room.server.port}/play`);
  const secureOnly = () => [crypto.randomUUID, navigator.wakeLock, navigator.mediaDevices].filter(Boolean);
  expect(await page.evaluate(secureOnly)).toEqual([]);

  const { sessionCode } = room.display.welcome;
  await page.getByRole("textbox").fill(`${sessionCode}0`);
  await button(page, "Join").tap();
  await page.getByText(`No party has the code ${sessionCode}0`).waitFor();
  await page.getByRole("textbox").fill(` ${sessionCode.slice(0, 2)}-${sessionCode.slice(2)} `);
  await button(page, "Join").tap();

  await page.getByRole("radiogroup").getByText("Quick start").waitFor();
  await hero(page, "Zip").tap();
  await room.startRace(page);
  await button(page, "Run").tap();
  await expect.poll(() => room.input(room.names()[0])).toMatchObject({ running: true });

  await room.finishRace();
  await page.getByRole("heading", { name: "You win! 1st" }).waitFor();
  await room.startRace(page);
  expect(await button(page, "Run").getAttribute("aria-pressed")).toBe("false");
});

test("the first load, up to the hero picker, is at most 120 KB", async () => {
  const room = await startRoom();
  const sizes = [];
  // Browsers ask for Brotli only on HTTPS and localhost, so a made-up name gets what a phone at home gets.
  const via = `http://laptop.test:${room.server.port}`;
  const page = await room.open({ via, before: (it) => it.on("request", (request) => sizes.push(request.sizes())) });
  await hero(page, "Zip").waitFor();
  await page.locator(".dash-controls").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const bytes = (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(120_000);
});

test("a socket that opens without a live reservation tries again, and takes one seat", async () => {
  const room = await startRoom();
  let spoiled = 0;
  const spoil = async (route) => {
    const reservation = await (await route.fetch()).json();
    spoiled++;
    await route.fulfill({ json: { ...reservation, sessionId: "expired" } });
  };
  const page = await room.open({ before: (it) => it.route("**/matchmake/**", spoil, { times: 2 }) });
  await hero(page, "Zip").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ heroId: "zip", connected: true }]);
  expect(spoiled).toBe(2);
});

test("a reload before the first join was answered makes no second seat", async () => {
  const room = await startRoom();
  const deafUntilReloaded = () => {
    if (performance.getEntriesByType("navigation")[0].type === "reload") return;
    Object.defineProperty(WebSocket.prototype, "onmessage", { set() {} });
  };
  const page = await room.open({ before: (it) => it.addInitScript(deafUntilReloaded) });
  await expect.poll(room.names).toHaveLength(1);
  const [{ playerId }] = room.display.lobby.slots;
  await page.reload();
  await hero(page, "Zip").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ playerId, heroId: "zip" }]);
});

test("a reload in any phase keeps the seat, the hero and the name", async () => {
  const room = await startRoom();
  const name = "<b>Ada</b> 🦊";
  const page = await room.join(name, "Inky");
  const other = await room.join("Bo", "Zip");
  const { playerId } = room.slot(name);
  const reloadIn = async (phase) => {
    await inPhase(page, phase);
    await page.reload();
    await inPhase(page, phase);
    expect(await nameField(page).inputValue()).toBe(name);
    await expect.poll(() => room.slot(name)).toMatchObject({ playerId, heroId: "inky", connected: true });
    expect(room.names()).toEqual([name, "Bo"]);
  };

  await reloadIn("lobby");
  expect(await hero(page, "Inky").isChecked()).toBe(true);
  expect(await hero(other, "Inky").isDisabled()).toBe(true);
  for (const phone of [page, other]) await button(phone, "Ready").tap();
  await reloadIn("countdown");
  await room.server.advance(3100);
  await reloadIn("playing");
  await page.getByRole("meter", { name: "Fuel" }).waitFor();
  await room.finishRace();
  await reloadIn("results");
  await page.locator(".result-card").waitFor();
  await other.getByRole("region", { name: "Scores" }).getByText(name).waitFor();
});

test("someone who arrives during a race is told so, and picks a hero while they wait", async () => {
  const room = await startRoom();
  await room.startRace(await room.join("Ada", "Zip"));
  const late = await room.open();
  await late.getByText("A game is under way").waitFor();
  await hero(late, "Tuck").tap();
  await expect.poll(() => room.display.lobby.slots[1]).toMatchObject({ heroId: "tuck", playing: false });
  await room.finishRace();
  await button(late, "Ready").tap();
  await expect.poll(() => room.display.lobby.slots[1].ready).toBe(true);
});

test("someone who finds the party full joins the audience, takes the next free seat, and can go back to watching", async () => {
  const room = await startRoom();
  await room.display.ask("set_player_count", { playerCount: 2 });
  const [stayer, leaver] = [await room.extra("Bo"), await room.extra("Cy")];
  const page = await room.open();
  await button(page, "Bo").tap();
  await button(page, "Love").tap();
  const tallies = async () => {
    await room.server.advance(500);
    return room.display.all("audience:tally");
  };
  await expect
    .poll(tallies)
    .toContainEqual({ cheers: { love: 1 }, votes: {}, backed: [{ playerId: stayer.id, count: 1 }] });
  await page.reload();
  await page.getByText("You're next for a seat!").waitFor();
  await page.getByRole("button", { name: "Bo", pressed: true }).waitFor();

  leaver.send("leave");
  await hero(page, "Zip").tap();
  await expect.poll(() => room.display.lobby.slots).toMatchObject([{ name: "Bo" }, { heroId: "zip" }]);
  await button(page, "Menu").tap();
  await button(page, "Just watch").tap();
  await button(page, "I want to play").tap();
  await page.getByRole("radio", { name: "Zip", checked: true }).waitFor();
  await expectOverlay(page);
});
