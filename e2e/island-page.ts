/** A controller page on an island. */
import type { Page } from "playwright-core";
import { button } from "./controller-room.ts";
import { drawSparingly } from "./support/thrift.ts";

/** Picks a hero and taps Ready. Resolves once the island has been drawn. */
export async function visit(page: Page): Promise<void> {
  await page.evaluate(drawSparingly);
  await page.getByRole("radio").first().click();
  await button(page, "Ready").click();
  await page.locator(".island-controls[data-x]").waitFor();
}

/** Where the page draws its own player, in metres. */
export function shownAt(page: Page): Promise<{ x: number; y: number }> {
  return page.locator(".island-controls").evaluate(({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) }));
}
