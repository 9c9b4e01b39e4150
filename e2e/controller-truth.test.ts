/** The phone says what the server knows. */
import { expect } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { audit } from "./controller-audit.ts";
import { button, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

/** A camera that is never granted or refused keeps the camera page up, with no model to run. */
const stallCamera = (page) =>
  page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => new Promise(() => {});
  });

async function raceByCamera() {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip", { before: stallCamera });
  const bo = await room.extra("Bo");
  await bo.ask("set_assists", { assists: ["auto_run"] });
  await getReady(bo);
  await button(page, "Use camera").tap();
  await page.locator(".camera-tools .ready").tap();
  await inPhase(page, "countdown");
  await room.server.advance(3100);
  await room.server.advance(2000);
  return { room, page };
}

test("touch controls taken up in mid-race show the place as it is now", async () => {
  const { page } = await raceByCamera();
  await button(page, "Use touch").tap();
  await expect.poll(() => page.locator(".dash-place").textContent()).toBe("2nd");
});

test("the camera page shows the points", async () => {
  const { room, page } = await raceByCamera();
  await room.finishRace();
  await expect
    .poll(() => page.locator(".camera-score:visible").textContent())
    .toBe("No moves, no points 0 points in all");
  await audit(page, "camera results");
});

test("an assist that is refused switches off again", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip");
  // The server refuses an assist that it does not know, so this turns "auto_run" into "auto_rum" on the wire.
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (bytes) {
      const at = String.fromCharCode(...bytes).indexOf("auto_run");
      send.call(this, at < 0 ? bytes : Uint8Array.from(bytes).with(at + 7, "m".charCodeAt(0)));
    };
  });
  await button(page, "Menu").tap();
  const assist = page.getByRole("checkbox", { name: "Auto-run" });
  await assist.tap();
  await page.getByRole("alert").waitFor();
  expect(await assist.isChecked()).toBe(false);
});
