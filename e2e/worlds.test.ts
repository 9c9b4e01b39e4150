import axe from "axe-core";
import { expect } from "vitest";
import { dropIn, newIsland, PASSWORD, register } from "../packages/server/test/islands.ts";
import { button, startRoom } from "./controller-room.ts";
import { startParty, test } from "./support/browser-test.ts";
import { inPhase } from "./support/party.ts";

const WEEK_MS = 7 * 24 * 60 * 60_000;

const picker = (page) => page.getByRole("dialog", { name: "Islands" });
const problem = (page, text) => picker(page).locator(".world-problem").getByText(text).waitFor();

async function openPicker(page) {
  await button(page, "Host").tap();
  await page.getByRole("button", { name: /^Island/ }).tap();
  await picker(page).waitFor();
}

async function submit(page, { email, password }, action) {
  if (email) await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, action).tap();
}

async function play(page) {
  await page.getByRole("radio").first().tap();
  await button(page, "Ready").tap();
  await page.locator(".island-controls[data-x]").waitFor();
}

async function expectAccessible(page) {
  await page.locator(".world-picker > fieldset:enabled").waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("dialog[open]"));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
  expect(await picker(page).evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
  if (process.env.SHOTS) {
    globalThis.n = (globalThis.n ?? 0) + 1;
    for (const [width, height] of [
      [844, 390],
      [390, 844],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await page.screenshot({ path: `/tmp/st/s${globalThis.n}-${width}.png` });
    }
  }
}

test("a host registers and makes an island, and a guest with no account walks on it", async () => {
  const party = await startParty();
  const display = await party.openDisplay();
  const link = await display.locator("a.invite-qr[href]").getAttribute("href");
  const host = await party.openPhone(link);
  await openPicker(host);
  await submit(host, { email: "ann@example.com", password: PASSWORD }, "Create account");
  await host.getByLabel("Name it").fill("Ann's <b>atoll</b>");
  await button(host, "Create and open").tap();
  await host.getByText("Ann's <b>atoll</b>").filter({ visible: true }).first().waitFor();
  await picker(host).waitFor({ state: "detached" });
  await play(host);
  await inPhase(display, "playing");

  const watcher = await party.server.watcher({ sessionId: link.split("/").at(-1) });
  const guest = await party.openPhone(link);
  await play(guest);
  const guestX = () => watcher.last("game:state")?.players[1]?.x;
  await watcher.until(() => guestX() !== undefined);
  const startX = guestX();
  await guest.keyboard.down("ArrowRight");
  await watcher.until(() => guestX() > startX + 1);
  await guest.keyboard.up("ArrowRight");
  expect(watcher.lobby).toMatchObject({ game: "island", worldName: "Ann's <b>atoll</b>" });
  expect(party.pageErrors).toEqual([]);
});

test("an owner signs in, deletes a world, is led to one that is open, and is asked again after a week", async () => {
  const room = await startRoom();
  const { server } = room;
  const token = await register(server);
  await newIsland(server, token, "W".repeat(24));
  const elsewhere = await server.display("ws", await newIsland(server, token, "Atoll"));
  await dropIn(await server.phone(elsewhere));
  const names = async () => (await server.http("/worlds", { token })).body.worlds.map(({ name }) => name);
  const page = await room.open({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

  await openPicker(page);
  await expectAccessible(page);
  await submit(page, { email: " Ann@example.com", password: "short" }, "Create account");
  await problem(page, "at least 8 characters");
  await page.getByRole("radio", { name: "I have an account" }).tap();
  await button(page, "Sign in").tap();
  await problem(page, "The email or password is wrong.");
  await expectAccessible(page);
  await submit(page, { password: PASSWORD }, "Sign in");
  await page.getByRole("button", { name: /^Open Atoll/ }).waitFor();
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Delete W/ }).tap();
  await expectAccessible(page);
  await button(page, "Keep it").tap();
  await page.getByRole("button", { name: /^Delete W/ }).tap();
  expect(await names()).toHaveLength(2);
  await button(page, "Delete for good").tap();
  await button(page, "Delete Atoll").tap();
  await button(page, "Delete for good").tap();
  await problem(page, "That world is open");
  expect(await names()).toEqual(["Atoll"]);
  await button(page, "Keep it").tap();

  await page.getByRole("button", { name: /^Open Atoll/ }).tap();
  await page.getByRole("link", { name: "Join that party" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Join that party" }).tap();
  await elsewhere.until(({ lobby }) => lobby.slots.length === 2 && lobby.hostId === lobby.slots[1].playerId);

  await openPicker(page);
  await button(page, "Sign out").waitFor();
  // Only the date moves, so that the party is not ended as idle.
  const { wallMs } = server.clock;
  server.clock.wallMs = () => wallMs() + WEEK_MS;
  await button(page, "Create and open").tap();
  await problem(page, "Sign in again");
  await submit(page, { password: PASSWORD }, "Sign in");
  await button(page, "Sign out").tap();
  expect(await page.getByLabel("Email").inputValue()).toBe("");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/accountToken|example\.com/);
});
