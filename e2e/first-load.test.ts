/** What a phone downloads before it can play. The time that takes is for the benchmark. */
import { expect } from "vitest";
import { LANGUAGES } from "../packages/shared/src/words/language.ts";
import { TRANSLATIONS } from "../packages/shared/src/words/translations.ts";
import { button } from "./controller-room.ts";
import { startParty, test } from "./support/browser-test.ts";

const BUDGET_BYTES = 120_000;

test.each(LANGUAGES)("a phone's first load in %s, with font and practice controls, is in budget", async (locale) => {
  const party = await startParty();
  const display = await party.server.display();
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request));
  // Browsers ask for Brotli only on HTTPS and loopback, so a made-up name gets the gzip that a phone at home gets.
  const address = `http://laptop.test:${party.server.port}/play/${display.welcome.sessionId}`;
  const phone = await party.openPhone(address, { before, locale });
  await phone.getByRole("radio").first().tap();
  await button(phone, TRANSLATIONS[locale]["dash.controls"]?.jump ?? "Jump").waitFor();
  await phone.evaluate(() => document.fonts.ready);

  const sizes = await Promise.all(requests.map(async (it) => [it.url(), (await it.sizes()).responseBodySize]));
  const bytes = sizes.reduce((sum, [, size]) => sum + size, 0);
  expect(sizes.filter(([url]) => url.endsWith(".woff2"))).toHaveLength(1);
  expect(bytes, sizes.join("\n")).toBeLessThanOrEqual(BUDGET_BYTES);
});
