/** Races on the real display page in headless Chromium, and reports what each race cost it and left behind. */
import { availableParallelism, cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { CDPSession, Page } from "playwright-core";
import { inPhase, launchParty } from "../harness/party.ts";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import { installProbe } from "./display/probe.ts";
import { joinRacingPhone } from "./display/racing-phone.ts";

const WORK_BUDGET_MS = 4;
const PATCH_BUDGET_BYTES_PER_S = 570;
/** Growth allowed from the second race to the last. The first fills caches. */
const STEADY_GROWTH = 0.02;
const RACE_TIMEOUT_MS = 200_000;

const { values } = parseArgs({
  options: {
    players: { type: "string", multiple: true, default: ["4", "8"] },
    races: { type: "string", default: "5" },
    /** Ends each race after this long. By default they run to the finish. */
    seconds: { type: "string" },
    /**
     * Drops WebGL's draw calls, and nothing before them. With no GPU, filling pixels makes frames so rare that each
     * is charged with many messages, and shares its core with the software that fills them.
     */
    "skip-drawing": { type: "boolean", default: false },
  },
});

function wholeNumber(name: string, text: string, most: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  console.error(`--${name} must be a whole number from 1 to ${most}, not "${text}".`);
  process.exit(2);
}

const playerCounts = values.players.map((text) => wholeNumber("players", text, HERO_IDS.length));
const races = wholeNumber("races", values.races, 100);
const seconds = values.seconds === undefined ? null : wholeNumber("seconds", values.seconds, 60);

const rounded = (value: number): number => Number(value.toFixed(1));
const percentile = (sorted: number[], share: number): number =>
  rounded(sorted[Math.floor(share * sorted.length)] ?? NaN);

async function metricsOf(devTools: CDPSession): Promise<(name: string) => number> {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return (name) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
}

async function measureRace(page: Page, devTools: CDPSession, players: number): Promise<Record<string, number>> {
  await page.locator(".race-pane").first().waitFor();
  const [before, startMs] = [await metricsOf(devTools), performance.now()];
  await page.evaluate(() => void Object.assign(rompProbe, { workMs: [], socketBytes: 0, patchBytes: 0 }));
  await (seconds ? sleep(seconds * 1000) : inPhase(page, "results", RACE_TIMEOUT_MS));
  const { workMs, socketBytes, patchBytes } = await page.evaluate(() => rompProbe);
  const [after, elapsedS] = [await metricsOf(devTools), (performance.now() - startMs) / 1000];
  const layoutS = ["LayoutDuration", "RecalcStyleDuration"].reduce((sum, name) => sum + after(name) - before(name), 0);
  workMs.sort((one, other) => one - other);
  return {
    "work p50 ms": percentile(workMs, 0.5),
    "work p95 ms": percentile(workMs, 0.95),
    "layout mean ms": rounded((1000 * layoutS) / workMs.length),
    fps: rounded(workMs.length / elapsedS),
    "patch B/s each": Math.round(patchBytes / elapsedS / players),
    "all B/s each": Math.round(socketBytes / elapsedS / players),
  };
}

/** Asking for every object collects the garbage first. */
async function countLeftovers(page: Page, devTools: CDPSession): Promise<Record<string, number>> {
  const objectGroup = "count";
  const { result: prototype } = await devTools.send("Runtime.evaluate", { expression: "Object.prototype" });
  const { objects } = await devTools.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.objectId ?? "",
    objectGroup,
  });
  const functionDeclaration = "function () { return this.length; }";
  const { result } = await devTools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration });
  await devTools.send("Runtime.releaseObjectGroup", { objectGroup });
  const metric = await metricsOf(devTools);
  const textures = await page.evaluate(() => rompProbe.liveTextures);
  return { objects: result.value, nodes: metric("Nodes"), listeners: metric("JSEventListeners"), textures };
}

/** Returns the targets that were missed. */
async function bench(players: number): Promise<string[]> {
  const party = await launchParty();
  try {
    const page: Page = await party.openDisplay("/", {
      before: (page: Page) => page.addInitScript(installProbe, values["skip-drawing"]),
    });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Performance.enable");
    const code = (await page.locator(".invite-code").textContent()) ?? "";
    const phones = [];
    for (const [index, heroId] of HERO_IDS.slice(0, players).entries()) {
      phones.push(await joinRacingPhone(party.server.url, code, heroId, 0.95 - 0.01 * index));
    }
    const rows: Record<string, number>[] = [];
    for (let race = 0; race < races; race++) {
      for (const phone of phones) phone.send("set_ready", { ready: true });
      const cost = await measureRace(page, devTools, players);
      phones[0]?.send("end_game");
      await inPhase(page, "lobby");
      await page.locator(".seat").first().waitFor();
      rows.push({ ...cost, ...(await countLeftovers(page, devTools)) });
    }
    for (const phone of phones) phone.socket.close();
    console.log(
      `\n${players} players at 1280×720${values["skip-drawing"] ? " with no drawing" : ""}, one row for each race`,
    );
    console.table(rows);

    const worst = (column: string): number => Math.max(...rows.map((row) => row[column] ?? NaN));
    const grew = (column: string): boolean =>
      (rows.at(-1)?.[column] ?? 0) > (rows[1]?.[column] ?? Infinity) * (1 + STEADY_GROWTH);
    return [
      ...(worst("work p95 ms") < WORK_BUDGET_MS ? [] : [`work per frame is not under ${WORK_BUDGET_MS} ms at p95`]),
      ...(worst("patch B/s each") <= PATCH_BUDGET_BYTES_PER_S
        ? []
        : [`patches are over ${PATCH_BUDGET_BYTES_PER_S} B/s each`]),
      ...["objects", "nodes", "listeners", "textures"].filter(grew).map((column) => `the count of ${column} grew`),
      ...party.pageErrors.map((error: Error) => `the page threw: ${error.message}`),
    ].map((miss) => `With ${players} players, ${miss}.`);
  } finally {
    await party.close();
  }
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} at the start`);
const misses: string[] = [];
for (const players of playerCounts) misses.push(...(await bench(players)));
console.log(misses.join("\n") || "Every target was met.");
process.exit(misses.length > 0 ? 1 : 0);
