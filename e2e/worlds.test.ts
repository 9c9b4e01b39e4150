import axe from "axe-core";
import { expect } from "vitest";
import { scanQrCode } from "../harness/party.ts";
import { dropIn, newIsland, PASSWORD, register } from "../packages/server/test/islands.ts";
import { button, startRoom } from "./controller-room.ts";
import { startRoom as startScreen } from "./display-room.ts";
import { shownAt, visit } from "./island-page.ts";
import { startParty, test } from "./support/browser-test.ts";

const WEEK_MS = 7 * 24 * 60 * 60_000;

const picker = (page) => page.getByRole("dialog", { name: "Islands" });
const problem = (page, text) => picker(page).locator(".world-problem").getByText(text).waitFor();

async function openPicker(page) {
  await button(page, "Host").tap();
  await button(page, "More").tap();
  await button(page, "Islands").tap();
  await picker(page).waitFor();
}

async function submit(page, { email, password }, action) {
  if (email) await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, action).tap();
}

async function expectAccessible(page) {
  await page.locator(".world-picker > fieldset:enabled").waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run("dialog[open]"));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
  expect(await picker(page).evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
}

test("a host registers and makes an island, and a guest with no account walks on it", async () => {
  const party = await startParty();
  const display = await party.openDisplay();
  const host = await party.openPhone(await display.locator("a.invite-qr[href]").getAttribute("href"));
  await openPicker(host);
  await button(host, "Sign in").tap();
  await submit(host, { email: "ann@example.com", password: PASSWORD }, "Create account");
  await host.getByLabel("Name it").fill("Ann's <b>atoll</b>");
  await button(host, "Create and open").tap();
  await picker(host).waitFor({ state: "detached" });
  await visit(host);
  await host.getByText("Guests may build").waitFor();
  // The island outlasts its owner's phone.
  await host.context().close();
  await display.getByRole("heading", { name: "Ann's <b>atoll</b>" }).waitFor();
  const link = await scanQrCode(display);

  const watcher = await party.server.watcher({ sessionId: link.split("/").at(-1) });
  const guest = await party.openPhone(link);
  await visit(guest);
  await display.getByText("2 on the island").waitFor();
  await display.context().close();
  const guestX = () => watcher.last("game:state")?.players[1]?.x;
  await watcher.until(() => guestX() !== undefined);
  const startX = guestX();
  const devTools = await guest.context().newCDPSession(guest);
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 100, y: 600 });
  await touch("touchMove", { x: 180, y: 600 });
  await watcher.until(() => guestX() > startX + 1);
  await touch("touchEnd");

  await expect.poll(async () => Math.abs((await shownAt(guest)).x - guestX())).toBeLessThan(0.01);
  expect(await guest.getByText("Guests may build").count()).toBe(0);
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
  await button(page, "Sign in").tap();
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
  await page.getByText("You can delete it from there.").waitFor();
  expect(await names()).toEqual(["Atoll"]);
  await button(page, "Back").tap();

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

test("the big screen keeps our island, and a phone that it gives a key renames, exports, imports and claims it", async () => {
  const { server, party, page: screen, session } = await startScreen();
  const page = await party.openPhone(`${server.url}/play/${session.sessionId}`);
  const watcher = await server.watcher(session);
  await button(screen, "Host controls").click();
  await screen.getByRole("button", { name: /^Island/ }).click();
  const { worldId } = await watcher.until(({ lobby }) => lobby.worldName === "Our island" && lobby);
  await openPicker(page);
  await page.getByText("get a key on that screen").waitFor();
  await screen.reload();
  for (const name of ["Host controls", "More", "Islands", /^Give .* a key/]) {
    await screen.getByRole("button", { name, exact: true }).click();
  }

  await button(page, "Edit Our island").tap();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export to a file").tap()]);
  await picker(page).getByLabel("Name", { exact: true }).fill("Atoll");
  await button(page, "Rename").tap();
  await button(page, "Edit Atoll").waitFor();
  const file = picker(page).locator("input[type=file]");
  await file.setInputFiles({ name: "photo.png", mimeType: "image/png", buffer: Buffer.from("PNG") });
  await problem(page, "That is not a world exported from Romp");
  await file.setInputFiles(await download.path());
  await button(page, "Edit Our island").waitFor();

  await button(page, "Edit Atoll").tap();
  await button(page, "Move to my account").tap();
  await submit(page, { email: "ann@example.com", password: PASSWORD }, "Create account");
  await button(page, "Move to my account").tap();
  await page.getByText("It is in your account now.").waitFor();
  const login = (password) => server.http("/auth/login", { body: { email: "ann@example.com", password } });
  const { token } = (await login(PASSWORD)).body;
  expect((await server.http("/worlds", { token })).body.worlds).toMatchObject([{ id: worldId, name: "Atoll" }]);

  await button(page, "Close").tap();
  for (const name of ["Menu", "Account", "Change password"]) await button(page, name).tap();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").tap();
  await page.getByText("Password changed.").waitFor();
  for (const name of ["Menu", "Account", "Delete account"]) await button(page, name).tap();
  await submit(page, { password: PASSWORD }, "Delete for good");
  await page.getByText("That is not your password.").waitFor();
  expect(watcher.lobby.worldId).toBe(worldId);
  await submit(page, { password: "battery staple" }, "Delete for good");
  await page.getByText("Account deleted.").waitFor();
  expect((await login("battery staple")).status).toBe(401);
});
