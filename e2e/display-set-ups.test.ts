/** The big screen on other people's laptops: their browser settings, networks, keyboards and gamepads. */
import { expect } from "vitest";
import { inPhase, scanQrCode } from "../harness/party.ts";
import { button, seat, sessionOf, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";
import { drawSparingly } from "./support/thrift.ts";

function blockSiteData() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, name, { get, configurable: true });
  }
}

test("with site data blocked, both pages play", async () => {
  const before = (page) => page.addInitScript(blockSiteData);
  const { party, server, page, session } = await startRoom({ before });
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`, { before });
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await page.keyboard.press("Enter");
  await page.locator(".pad-guide", { hasText: "Ready" }).waitFor();
  await page.keyboard.press("Enter");
  await button(phone, "Ready").tap();
  await inPhase(page, "countdown");
  await server.advance(3500);
  await inPhase(phone, "playing");
  await expect.poll(() => page.locator(".race-pane").count()).toBe(2);
});

test("the QR code follows the laptop to another Wi-Fi", async () => {
  let address = "192.168.1.20";
  const interfaces = () => ({ wlan0: [{ address, family: "IPv4", internal: false }] });
  const viewport = { width: 1280, height: 720 };
  const { server, page, session } = await startRoom({ env: { PUBLIC_URL: undefined }, interfaces, viewport });
  for (address of ["192.168.1.20", "10.0.0.8"]) {
    await server.advance(3000);
    await expect.poll(() => scanQrCode(page)).toBe(`http://${address}:${server.port}/play/${session.sessionId}`);
    expect(await page.locator(".invite-address").textContent()).toBe(`${address}:${server.port}/play`);
  }
});

test("a tab that was closed is offered its party while that runs, and may start another instead", async () => {
  const { server, page, session, join } = await startRoom();
  const ada = await join("Ada");
  await seat(page, "Ada").waitFor();
  async function reopen(closing) {
    await closing.close();
    const opened = await page.context().newPage();
    await opened.addInitScript(drawSparingly);
    await opened.goto(server.url);
    return opened;
  }

  const second = await reopen(page);
  await button(second, "Go back to it").click();
  await seat(second, "Ada").waitFor();
  await button(second, "Host controls").waitFor();
  expect(await server.sessionIds()).toEqual([session.sessionId]);

  const third = await reopen(second);
  await third.getByRole("dialog", { name: "Your party is still on" }).getByText("Start a new party").click();
  const next = await sessionOf(third);
  expect(next).not.toEqual(session);
  expect(ada.closeCode).toBeNull();

  const bo = await server.phone(next, "ws", { name: "Bo" });
  await seat(third, "Bo").waitFor();
  await third.close();
  await server.roomOf(bo).disconnect();
  expect(await sessionOf(await reopen(third))).not.toEqual(next);
});

test("on AZERTY the guide names the keys as printed, and the one it calls Q moves left", async () => {
  const azerty = () => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyQ: "a", KeyA: "q", KeyW: "z" }));
  };
  const { server, page, session } = await startRoom({ before: (page) => page.addInitScript(azerty) });
  const watcher = await server.enter("ws", "display:join", session);
  await page.keyboard.press("KeyE");
  await expect.poll(() => page.locator(".pad-guide").textContent()).toMatch(/QD.*ZJump.*ALeave/);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyA", key: "q" })));
  await expect.poll(() => watcher.all("input:state").at(-1)).toMatchObject({ lane: -1 });
});

test("a gamepad with no mapping and a hat for a d-pad is taught once, then joins and plays", async () => {
  const plugIn = () => {
    let held = {};
    let onPoll = () => {};
    navigator.getGamepads = () => {
      const buttons = Array.from({ length: 10 }, (_, index) => ({ pressed: index === held.button }));
      queueMicrotask(onPoll);
      return [{ id: "Retro pad", mapping: "", axes: [0, 0, (held.hat ?? 8) / 3.5 - 1], buttons }];
    };
    window.tap = async (what) => {
      for (held of [what, {}]) {
        await new Promise((polled) => {
          onPoll = polled;
        });
      }
    };
  };
  const { server, page, session } = await startRoom({ before: (page) => page.addInitScript(plugIn) });
  const watcher = await server.enter("ws", "display:join", session);
  const tap = (what) => page.evaluate((it) => window.tap(it), what);
  await tap({ button: 2 });
  await page.getByRole("heading", { name: "Press up" }).waitFor();
  for (const hat of [0, 4, 6, 2]) await tap({ hat });
  for (const button of [7, 2, 3, 1, 0, 5, 6]) await tap({ button });
  await page.getByRole("heading", { name: "All set" }).waitFor();

  await page.reload();
  await sessionOf(page);
  await tap({ button: 7 });
  await page.locator(".pad-guide", { hasText: "Ready" }).waitFor();
  await tap({ hat: 2 });
  await expect.poll(() => watcher.all("input:state").at(-1)).toMatchObject({ lane: 1 });
  await tap({ button: 7 });
  await inPhase(page, "countdown");
});
