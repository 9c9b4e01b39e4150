/** Where every browser test gets its Chromium. Each fails if any of its pages throws. */
import { afterAll, test as anyTest, expect, onTestFinished } from "vitest";
import { findChromium } from "../../harness/find-chromium.ts";
import { launchParty, launchScreens } from "../../harness/party.ts";
import { drawSparingly, THRIFTY_FLAGS } from "./thrift.ts";

/** Skipped when there is no browser, except in CI, where it fails. */
export const test = anyTest.skipIf(!findChromium() && !process.env.CI);

function forThisTest(screens, close) {
  onTestFinished(async () => {
    await close();
    expect(screens.pageErrors.splice(0), "uncaught errors in a page").toEqual([]);
  });
  return Object.assign(Object.create(screens), {
    openDisplay: (address, { before, ...options } = {}) =>
      screens.openDisplay(address, {
        ...options,
        before: (page) => page.addInitScript(drawSparingly).then(() => before?.(page)),
      }),
  });
}

/** The built server and a Chromium of its own, which close when the test ends. */
export async function startParty({ env = {}, args = [] } = {}) {
  const party = await launchParty({ env, args: [...THRIFTY_FLAGS, ...args] });
  return forThisTest(party, () => party.close());
}

let shared;
afterAll(async () => (await shared)?.browser.close());

/** The one Chromium of this file, for a test that brings its own server. Its pages close when the test ends. */
export async function borrowScreens() {
  shared ??= launchScreens(THRIFTY_FLAGS);
  const screens = await shared;
  screens.requests.length = 0;
  return forThisTest(screens, () => Promise.all(screens.browser.contexts().map((context) => context.close())));
}
