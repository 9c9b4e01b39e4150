/** With no GPU, Chromium spends most of a test run on what no test looks at. The benchmarks use none of this. */
import type { Page } from "playwright-core";

declare global {
  var frameGapMs: number;
}

/** Each window would load its address bar's pop-ups as two more pages, which cost more than a phone's. */
const UNSEEN = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "SpareRendererForSitePerProcess"];
/** Chromium heeds only the last --disable-features, so these, from Playwright's own, are said again. */
const MEDDLING = [
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** Without the first, the page itself is composited by the emulated GPU. WebGL works either way. */
export const THRIFTY_FLAGS = ["--disable-gpu", `--disable-features=${[...UNSEEN, ...MEDDLING]}`];

/**
 * Runs in the page: its canvas gets a sixteenth of the pixels, ten times a second. Software WebGL otherwise takes every
 * core. Text, layout and the QR code are DOM, and stay as they are.
 */
export function drawSparingly(): void {
  window.devicePixelRatio = 0.25;
  window.frameGapMs = 100;
  const requestFrame = requestAnimationFrame.bind(window);
  const due = new Map<number, FrameRequestCallback>();
  // Far above the ids that the browser has already given out.
  let lastId = 1e9;
  const drawAll = (timeMs: number): void => {
    setTimeout(requestFrame, window.frameGapMs, drawAll);
    for (const [id, draw] of [...due]) if (due.delete(id)) draw(timeMs);
  };
  requestFrame(drawAll);
  window.requestAnimationFrame = (draw) => {
    due.set(++lastId, draw);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void due.delete(id);
}

/** For a long wait, on a page that already draws sparingly. */
export async function drawOnceASecond(page: Page): Promise<void> {
  await page.evaluate(() => {
    window.frameGapMs = 1000;
  });
}
