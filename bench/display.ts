/** Plays on the real display page in headless Chromium, and reports its frame rate and its delay. */
import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { launchScreens } from "../harness/party.ts";
import { spawnServer } from "../packages/server/test/server-process.ts";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import { countLeftovers } from "./display/leftovers.ts";
import { installProbe } from "./display/probe.ts";
import { crowd, games, island, races, stage, type Venue } from "./display/scenes.ts";
import { thumbToPixel } from "./display/thumb.ts";

const CASES = ["race", "island", "stage", "games", "crowd", "thumb"];
const WORK_BUDGET_MS = 4;
const PATCH_BUDGET_BYTES_PER_S = 570;
const THUMB_BUDGET_MS = { p50: 50, p95: 100 };
/** Growth allowed from the second race to the last. The first fills caches. */
const STEADY_GROWTH = 0.02;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: "string", multiple: true, default: ["4", "8"] },
    /** With three or more, it also checks that races leave nothing behind. */
    races: { type: "string", default: "1" },
    seconds: { type: "string", default: "15" },
    /** Another checkout, already built, to measure in place of this one. */
    checkout: { type: "string", default: resolve(import.meta.dirname, "..") },
    /** Added to the display's address, such as `quality=1` or `renderer=webgl`. */
    query: { type: "string", default: "" },
    /** The window's height. It is 16:9. */
    height: { type: "string", default: "720" },
    /** A folder in which to keep a picture of each scene. */
    screenshots: { type: "string" },
    /** Uses WebGL and drops its draw calls, which estimates the page's own work beside a GPU. */
    "skip-drawing": { type: "boolean", default: false },
  },
});

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function wholeNumber(name: string, text: string, most: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  return refuse(`--${name} must be a whole number from 1 to ${most}, not "${text}".`);
}

const playerCounts = values.players.map((text) => wholeNumber("players", text, HERO_IDS.length));
const raceCount = wholeNumber("races", values.races, 100);
const seconds = wholeNumber("seconds", values.seconds, 60);
const height = wholeNumber("height", values.height, 2160);
const viewport = { width: Math.round((16 * height) / 9), height };
const skipsDrawing = values["skip-drawing"];
const entry = resolve(values.checkout, "build/romp.js");
if (!existsSync(entry)) refuse(`There is no ${entry}. Run "npm run build" in that checkout first.`);
for (const name of positionals) if (!CASES.includes(name)) refuse(`"${name}" is not one of ${CASES.join(", ")}.`);
const isAsked = (name: string): boolean => positionals.length === 0 || positionals.includes(name);

const rows: Record<string, number | string>[] = [];
const misses: string[] = [];

const rounded = (value: number): number => Number(value.toFixed(1));
const percentile = (all: number[], share: number): number =>
  rounded(all.toSorted((one, other) => one - other)[Math.floor(share * all.length)] ?? NaN);

async function measure(page: Page, scene: string, players: number, leastFps: number, share = 1): Promise<void> {
  await page.evaluate(() => void Object.assign(rompProbe, { workMs: [], gapsMs: [], patchBytes: 0 }));
  await sleep(share * seconds * 1000);
  const { workMs, gapsMs, patchBytes } = await page.evaluate(() => rompProbe);
  const elapsedS = gapsMs.reduce((sum, gapMs) => sum + gapMs, 0) / 1000;
  const [fps, work] = [rounded(gapsMs.length / elapsedS), percentile(workMs, 0.95)];
  const bytesEach = Math.round(patchBytes / elapsedS / players);
  const canvas = await page
    .locator(".canvas canvas")
    .evaluate((it: HTMLCanvasElement) => `${it.width}×${it.height} ${it.getContext("2d") ? "Canvas" : "WebGL"}`);
  const gap = percentile(gapsMs, 0.95);
  rows.push({ scene, players, fps, "frame p95 ms": gap, "script p95 ms": work, "patch B/s each": bytesEach, canvas });
  if (values.screenshots) await page.screenshot({ path: resolve(values.screenshots, `${scene}-${players}.png`) });

  const miss = (what: string): number => misses.push(`${scene} with ${players} players: ${what}.`);
  if (!(fps >= leastFps)) miss(`under ${leastFps} frames a second`);
  if (scene !== "Race") return;
  if (skipsDrawing && work >= WORK_BUDGET_MS) miss(`script time is not under ${WORK_BUDGET_MS} ms at p95`);
  if (bytesEach > PATCH_BUDGET_BYTES_PER_S) miss(`patches are over ${PATCH_BUDGET_BYTES_PER_S} B/s each`);
}

/** Each case has a server and a browser of its own. */
async function play(script: (venue: Venue) => Promise<void>): Promise<void> {
  const server = await spawnServer({}, entry);
  const { browser, openDisplay, openPhone, pageErrors } = await launchScreens([], server.url);
  try {
    const display = await openDisplay(`/?game=dash&${values.query}${skipsDrawing ? "&renderer=webgl" : ""}`, {
      viewport,
      before: (page) => page.addInitScript(installProbe, skipsDrawing),
    });
    const link = await display.getByRole("link", { name: "Join link" }).getAttribute("href");
    await script({
      url: server.url,
      display,
      code: (await display.locator(".invite-code").textContent()) ?? "",
      sessionId: link?.split("/").at(-1) ?? "",
      openPhone,
      measure: (...what) => measure(display, ...what),
    });
    misses.push(...pageErrors.map(({ message }) => `A page threw: ${message}`));
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function raceAndCount(venue: Venue, players: number): Promise<void> {
  const counts: Record<string, number>[] = [];
  await races(venue, players, raceCount, async () => raceCount > 2 && counts.push(await countLeftovers(venue.display)));
  if (counts.length > 0) console.table(counts);
  for (const [name, last] of Object.entries(counts.at(-1) ?? {})) {
    if (last > (counts[1]?.[name] ?? 0) * (1 + STEADY_GROWTH)) misses.push(`With ${players} players, ${name} grew.`);
  }
}

async function timeThumb(venue: Venue): Promise<void> {
  const delaysMs = await thumbToPixel(venue, 3000 * seconds);
  const [p50, p95] = [percentile(delaysMs, 0.5), percentile(delaysMs, 0.95)];
  const least = percentile(delaysMs, 0);
  console.log(`Thumb to pixel, ${delaysMs.length} touches: least ${least} ms, median ${p50} ms, p95 ${p95} ms`);
  if (p50 < THUMB_BUDGET_MS.p50 && p95 < THUMB_BUDGET_MS.p95) return;
  misses.push(`Thumb to pixel is not under ${THUMB_BUDGET_MS.p50} ms at the median and ${THUMB_BUDGET_MS.p95} at p95.`);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} at the start`);
if (isAsked("race")) for (const players of playerCounts) await play((venue) => raceAndCount(venue, players));
if (isAsked("island")) await play(island);
if (isAsked("stage")) await play(stage);
if (isAsked("games")) await play(games);
if (isAsked("crowd")) await play(crowd);
if (isAsked("thumb") && !skipsDrawing) await play(timeThumb);
if (rows.length > 0) console.table(rows);
console.log(misses.join("\n") || "Every target was met.");
process.exit(misses.length > 0 ? 1 : 0);
