import { expect } from "vitest";
import { button, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

const interfaces = () => ({
  wlan0: [{ address: "192.168.1.20", family: "IPv4", internal: false }],
  tun0: [{ address: "10.8.0.2", family: "IPv4", internal: false }],
});

test("a display that no phone reaches offers the usual causes below its QR code, until one does", async () => {
  const { page, join } = await startRoom({ env: { PUBLIC_URL: undefined }, interfaces });
  await page.clock.install();
  await page.reload();
  const qr = page.getByRole("link", { name: "Join link" });
  await qr.waitFor();
  await page.clock.fastForward(60_000);
  const causes = page.locator(".usual-causes aside");
  await causes.getByRole("heading", { name: "Another address" }).waitFor();
  const [code, card] = [await qr.boundingBox(), await causes.boundingBox()];
  expect(card.y).toBeGreaterThan(code.y + code.height);
  expect(await button(page, "Hide").isVisible()).toBe(true);

  await join("Ann");
  await causes.waitFor({ state: "detached" });
});
