import { expect } from "vitest";
import { dropIn, newIsland, PASSWORD, register } from "../packages/server/test/islands.ts";
import { audit } from "./controller-audit.ts";
import { button, expectOverlay, nameField, startRoom } from "./controller-room.ts";
import { visit } from "./island-page.ts";
import { test } from "./support/browser-test.ts";

async function signIn(page) {
  await page.getByRole("radio", { name: "I have an account" }).tap();
  await page.getByLabel("Email").fill("ann@example.com");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page, "Sign in").tap();
}

test("a link plants no device id, token or name", async () => {
  const { party, server, display, path } = await startRoom();
  const author = await server.phone(display, "ws", { deviceId: "planted", name: "Mallory" });
  const fragment = `#controls=touch&device=planted&name=planted&seat=${author.welcome.token}&handover=planted`;
  const page = await party.openPhone(server.url + path + fragment);
  await display.until(({ lobby }) => lobby.slots.length === 2);
  await expect.poll(() => page.url()).toBe(server.url + path);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("planted");
  expect(author.closeCode).toBeNull();
});

test("with the code hidden, the host has a link that plays and one that only watches", async () => {
  const room = await startRoom();
  const host = await room.join("Ada");
  await button(host, "Host").tap();
  await host.getByText("Hide the code").tap();
  const pathIn = async (name) => new URL(await host.getByRole("textbox", { name }).inputValue()).pathname;
  const [play, watch] = [await pathIn("Link to play"), await pathIn("Link to watch only")];
  await button(host, "Copy: Link to watch only").or(button(host, "Share: Link to watch only")).scrollIntoViewIfNeeded();
  await audit(host, "host links");

  const guest = await room.party.openPhone(room.server.url + watch.replace("/watch/", "/play/"));
  await guest.getByText("This link is only for watching").waitFor();
  await guest.goto(room.server.url + play);
  await nameField(guest).waitFor();
  await expectOverlay(guest);
  expect(room.names()).toHaveLength(2);
});

test("a stand-in is offered no way to take the party", async () => {
  const room = await startRoom();
  const owner = await room.extra("Ann");
  const page = await room.join("Bob");
  await room.extra("Cy");
  await owner.drop();
  await button(page, "Host").tap();
  await button(page, "Remove Cy").waitFor();
  expect(await page.getByRole("button", { name: /^(Make host|Remove Ann)/ }).count()).toBe(0);
});

test("an owner who is not the host signs in on their island, and out again", async () => {
  const room = await startRoom();
  const { server, display } = room;
  await display.ask("select_game", await newIsland(server, await register(server)));
  await dropIn(await room.extra("Bob"));
  const page = await room.open();
  await visit(page);
  const openAccount = async () => {
    await button(page, "Menu").tap();
    await button(page, "Account").tap();
  };
  await openAccount();
  await page.getByLabel("Email").waitFor();
  await audit(page, "account");
  await signIn(page);
  await page.getByText("Guests may build").waitFor();
  await button(page, "Host").waitFor();
  await openAccount();
  await button(page, "Sign out").tap();
  await page.getByText("Guests may build").waitFor({ state: "detached" });
});

test("the picker tells two worlds of one name apart, refuses a long name, and deletes the open world", async () => {
  const room = await startRoom();
  const { server, display } = room;
  const token = await register(server);
  const older = await newIsland(server, token);
  await server.advance(1000);
  const newer = await newIsland(server, token);
  await display.ask("select_game", older);
  const page = await room.open();
  const openPicker = async () => {
    await button(page, "Host").tap();
    await button(page, "More").tap();
    await button(page, "Islands").tap();
  };
  await openPicker();
  await button(page, "Sign in").tap();
  await signIn(page);
  const cards = page.getByRole("button", { name: /^Open Atoll/ });
  await cards.last().getByText("The party is here").waitFor();
  await page.getByLabel("Or name a new one").fill("W".repeat(25));
  await button(page, "Create and open").tap();
  await page.getByText("A name has room for 24 characters").waitFor();
  await audit(page, "worlds");

  await cards.first().tap();
  await expectOverlay(page);
  expect(display.lobby.worldId).toBe(newer.worldId);
  await openPicker();
  await button(page, "Delete Atoll").first().tap();
  await page.getByText("The party is there now").waitFor();
  await audit(page, "worlds delete");
  await button(page, "Delete for good").tap();
  await expect.poll(() => cards.count()).toBe(1);
  expect((await server.http("/worlds", { token })).body.worlds).toMatchObject([{ id: older.worldId }]);
  expect(display.lobby.game).toBe("dash");
});
