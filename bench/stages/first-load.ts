/** A phone with an empty cache, from opening the QR code's link until it has a seat and can pick a hero. */
import type { Request } from "playwright-core";
import { launchParty } from "../../harness/party.ts";
import { atMost, figure, type Row } from "../row.ts";

const RUNS = 5;
const perSecond = (kilobits: number): number => (kilobits * 1000) / 8;
/** Lighthouse's slow 4G. */
const SLOW_4G = { latency: 150, downloadThroughput: perSecond(1600), uploadThroughput: perSecond(750) };
/** DevTools' preset of that name charges each request for a new connection's round trips too. */
const DEVTOOLS_SLOW_4G = { latency: 562.5, downloadThroughput: perSecond(1440), uploadThroughput: perSecond(675) };

type Visit = Record<"ms" | "bodyBytes" | "headerBytes", number>;

export async function firstLoad(): Promise<Row[]> {
  const party = await launchParty();

  async function loadOnce(network: typeof SLOW_4G): Promise<Visit> {
    const display = await party.server.display();
    const page = await party.openPhone("about:blank");
    const devtools = await page.context().newCDPSession(page);
    const requests: Request[] = [];
    page.on("request", (request) => requests.push(request));
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    // Browsers ask for Brotli only on HTTPS and loopback, so a made-up name gets the gzip that a phone at home gets.
    await page.goto(`http://laptop.test:${party.server.port}/play/${display.welcome?.sessionId}`, {
      waitUntil: "commit",
    });
    const shown = await page.waitForFunction(
      () => document.querySelector("input[type=radio]:enabled")?.checkVisibility() && performance.now(),
    );
    const ms = Number(await shown.jsonValue());
    await page.waitForLoadState("networkidle");
    const visit = { ms, bodyBytes: 0, headerBytes: 0 };
    for (const { responseBodySize, responseHeadersSize } of await Promise.all(requests.map((it) => it.sizes()))) {
      visit.bodyBytes += responseBodySize;
      visit.headerBytes += responseHeadersSize;
    }
    await page.context().close();
    return visit;
  }

  async function median(network: typeof SLOW_4G): Promise<Visit> {
    const runs = [];
    while (runs.length < RUNS) runs.push(await loadOnce(network));
    return runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1] as Visit;
  }

  try {
    const [slow, slower] = [await median(SLOW_4G), await median(DEVTOOLS_SLOW_4G)];
    return [
      atMost("Phone's first load, compressed", slow.bodyBytes / 1000, 120, "KB"),
      {
        work: "Phone's first load, with HTTP headers",
        measured: figure((slow.bodyBytes + slow.headerBytes) / 1000, "KB"),
      },
      atMost("Hero picker usable, 150 ms a request", slow.ms / 1000, 1.5, "s"),
      { work: "Hero picker usable, 563 ms a request", measured: figure(slower.ms / 1000, "s") },
    ];
  } finally {
    await party.close();
  }
}
