import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** A small phone and a usual one, each way up. */
const SIZES = [
  { width: 320, height: 568 },
  { width: 667, height: 331 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];

/** Runs in the page: the controls that are too small for a thumb, or out of sight. */
function awkwardControls(): (string | null)[] {
  return [...document.querySelectorAll(".party:not(.picking) .touch-key, .ready, .camera-tools button")]
    .filter((control) => {
      const { width, height, right, bottom } = control.getBoundingClientRect();
      return width > 0 && (Math.min(width, height) < 43.5 || right > innerWidth || bottom > innerHeight);
    })
    .map((control) => control.textContent);
}

export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  // The controls take their new shape as the next frame is drawn.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
}

/** Expects a phone's screen to pass axe, with its controls in reach at every size. SHOTS_DIR keeps its pictures. */
export async function audit(page: Page, screen: string): Promise<void> {
  const { SHOTS_DIR } = process.env;
  for (const size of SIZES) {
    await resize(page, size);
    expect.soft(await page.evaluate(awkwardControls), `${screen} at ${size.width} px`).toEqual([]);
    if (SHOTS_DIR) await page.screenshot({ path: join(SHOTS_DIR, String(size.width), `${screen}.png`) });
  }
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  expect.soft(found, screen).toEqual([]);
}
