import { test as anyTest, onTestFinished } from "vitest";
import { findChromium } from "../../harness/find-chromium.ts";
import { launchParty } from "../../harness/party.ts";

/** Skipped when there is no browser, except in CI, where it fails. */
export const test = anyTest.skipIf(!findChromium() && !process.env.CI);

/** A party that closes when the test ends. */
export async function startParty(options) {
  const party = await launchParty(options);
  onTestFinished(() => party.close());
  return party;
}
