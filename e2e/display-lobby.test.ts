import { expect } from "vitest";
import { scanQrCode } from "../harness/party.ts";
import { button, expectTexts, seat, sessionOf, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

const network = (address) => [{ address, family: "IPv4", internal: false }];

test("the QR code holds the best address, can be switched to another, and a reload keeps both", async () => {
  const { page, session, join } = await startRoom({
    env: { PUBLIC_URL: undefined },
    interfaces: () => ({ tun0: network("100.64.0.7"), wlan0: network("192.168.1.20") }),
  });
  const scanned = async () => (await scanQrCode(page))?.replace(/:\d+/, "");
  await join("Ada");
  expect(await scanned()).toBe(`http://192.168.1.20/play/${session.sessionId}`);

  await page.getByRole("button", { name: "Try another address" }).click();
  await page.reload();
  await seat(page, "Ada").waitFor();
  expect(await scanned()).toBe(`http://100.64.0.7/play/${session.sessionId}`);
});

test("seats show names as text, tick off moves, mark who is away or idle, and repeat a camera's advice", async () => {
  const { page, server, join } = await startRoom({ path: "/?players=3" });
  const [ada, bo] = [await join("<b>Ada</b>"), await join("Bo")];
  await expectTexts(page.locator(".seat-name"), ["<b>Ada</b>", "Bo", "Free seat"]);

  bo.send("phone:jump");
  bo.send("phone:hint", { hint: "step_back" });
  await seat(page, "Bo").getByRole("img", { name: "Jump: done" }).waitFor();
  expect(await page.getByRole("img", { name: ": done" }).count()).toBe(1);
  await expectTexts(page.locator(".camera-hints p"), ["BoStep back"]);

  await ada.drop();
  await expectTexts(page.locator(".seat-role"), ["Owner", "Host"]);
  await server.advance(14 * 60_000 + 1000);
  await expectTexts(page.locator(".seat-status"), ["Away", "Still there?", "Scan to join"]);
});

test("a watcher sees the party but has no controls, and hiding the code clears it from both screens", async () => {
  const { page, session, join, open } = await startRoom();
  const ada = await join("Ada");
  const watcher = await open(`/watch/${session.sessionId}`);
  await expectTexts(watcher.locator(".invite-code"), [ada.welcome.sessionCode]);
  expect(await button(watcher, "Host controls").count()).toBe(0);

  await button(page, "Host controls").click();
  await page.getByRole("button", { name: "Add easy bot" }).click();
  await page.getByRole("checkbox", { name: "Hide the code" }).click();
  await seat(watcher, "Easy bot").waitFor();
  await page.reload();
  for (const screen of [page, watcher]) {
    await screen.getByText("Code hidden").waitFor();
    expect(await screen.locator("body").innerHTML()).not.toContain(session.sessionId);
    expect(await screen.locator("body").textContent()).not.toContain(ada.welcome.sessionCode);
  }

  ada.send("set_code_hidden", { hidden: false });
  expect(await sessionOf(watcher)).toEqual(session);
});

test("when the last player leaves, the screen starts a fresh party with no overlay in the way", async () => {
  const { page, server, session, join } = await startRoom();
  (await join("Ada")).send("leave");
  await expect.poll(() => sessionOf(page)).not.toEqual(session);
  await server.phone(await sessionOf(page), "ws", { name: "Bo" });
  await expectTexts(page.locator(".seat-name"), ["Bo"]);
  expect(await page.locator("dialog[open]").count()).toBe(0);
});

test("blocked sound asks for a click, which does not mute it, and mute survives a reload", async () => {
  // Driving a page counts as a gesture, so the browser's own block has to be put back.
  const blockSound = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
      }
    };
  };
  const { page } = await startRoom({ before: (page) => page.addInitScript(blockSound) });
  await page.getByText("Click for sound").click();
  await page.getByText("Click for sound").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Mute", pressed: false }).click();
  await page.reload();
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  expect(await page.getByText("Click for sound").isVisible()).toBe(false);
});
