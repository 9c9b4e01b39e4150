import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test, vi } from "vitest";
import { getReady } from "../packages/server/test/clients.ts";
import { startTestServer } from "../packages/server/test/test-server.ts";
import { ENGINES } from "./engines/engines.ts";
import { frameOf, pagesSideBySide } from "./engines/side-by-side.ts";

/** How many colours lie along a line across the big screen, below its lettering. A blank canvas has one. */
function coloursAcross(screenshot: Buffer): number {
  const { data, width } = PNG.sync.read(screenshot);
  return new Set(Array.from({ length: 400 }, (_, x) => data.readUInt32BE(4 * (400 * width + x)))).size;
}

for (const engine of ENGINES) {
  const isSkipped = !engine.isInstalled && !process.env.CI;
  test.skipIf(isSkipped)(`${engine.name} plays a party, as the big screen and as a phone`, async () => {
    const server = await startTestServer({}, { pages: pagesSideBySide() });
    const browser = await engine.open();
    const [display, phone] = [frameOf(browser, "display"), frameOf(browser, "phone")];
    /** With SCREENSHOTS_DIR set, the picture is kept there. */
    async function expectPicture(name) {
      const screenshot = await vi.waitFor(async () => {
        const png = Buffer.from(await browser.screenshot(), "base64");
        expect(coloursAcross(png)).toBeGreaterThan(8);
        return png;
      }, 20_000);
      const { SCREENSHOTS_DIR } = process.env;
      if (SCREENSHOTS_DIR) writeFileSync(join(SCREENSHOTS_DIR, `${engine.name}-${name}.png`), screenshot);
      expect(await browser.evaluate("errors.join()")).toBe("");
    }

    await browser.goto(`${server.url}/side-by-side`);
    await display.expectTexts(".invite h2", ["Scan to play"]);
    expect(await browser.evaluate("navigator.userAgent")).toMatch(engine.userAgent);
    const [sessionId] = await server.sessionIds();
    await phone.read((document, path) => document.location.assign(path), `${server.url}/play/${sessionId}`);
    await phone.click('[aria-label="Zip"]');
    await phone.expectTexts(".hero-chosen strong", ["Zip"]);
    await phone.read((document) => {
      const field = document.querySelector('[aria-label="Your name"]');
      field.value = "Ada";
      field.dispatchEvent(new Event("change"));
    });
    const bo = await server.phone({ sessionId }, "ws", { name: "Bo" });
    await display.expectTexts(".seat-name", ["Ada", "Bo"]);
    await expectPicture("lobby");

    await phone.click('.top-bar [aria-label="Menu"]');
    await phone.click('dialog[open] [aria-label="Close"]');
    await phone.expectTexts("dialog", []);

    await getReady(bo);
    await phone.click(".ready");
    await expect.poll(() => bo.lobby.phase).toBe("countdown");
    await server.advance(8500);
    await display.expectTexts(".race-name", ["Ada", "Bo"]);
    await phone.expectTexts(".dash-coins", ["0"]);
    await phone.click(".run-cruise button");
    await phone.expectTexts('.run-cruise [aria-pressed="true"]', ["Run"]);
    await server.advance(2000);
    await expectPicture("race");

    while (bo.lobby.phase === "playing") await server.advance(5000);
    // Only Ada ran.
    await display.expectTexts("h1", ["Ada wins!"]);
    await phone.expectTexts(".result-card h2", ["You win! 1st"]);
    await expectPicture("results");
  });
}
