/** Gives the same pictures to the two built workers: the phone's, asked for four poses, and the room's. */
import { globSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { picturesOf } from "./film.ts";

const ASSETS = join(import.meta.dirname, "../../build/pages/assets");
const WARM_UP = 24;
const TIMED = 40;
const WAYS = {
  "MediaPipe, asked for four poses": {
    worker: "pose-worker",
    files: { runtime: "pose-runtime-*.wasm", model: "pose-model-*.task" },
  },
  "LiteRT, on each person's crop": {
    worker: "room-worker",
    files: {
      runtime: "room-runtime-*.wasm",
      detector: "room-detector-*.tflite",
      landmarker: "room-landmarker-*.tflite",
    },
  },
};

declare global {
  /** Reads the next pictures, and gives the number of people found in all. */
  var rompRead: (count: number, search: boolean) => Promise<number>;
}

const built = (pattern: string): string => `/assets/${globSync(pattern, { cwd: ASSETS })[0]}`;

/** Runs in the page. */
async function prepare({
  urls,
  jpegs,
}: {
  urls: { worker: string; files: [name: string, url: string][] };
  jpegs: string[];
}): Promise<void> {
  const worker = new Worker(urls.worker, { type: "module" });
  const ask = (request: object): Promise<unknown[]> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.answer));
      worker.postMessage(request);
    });
  const get = async (url: string): Promise<Blob> => (await fetch(url)).blob();
  const bytesOf = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await get(url)).arrayBuffer());
  const files = await Promise.all(urls.files.map(async ([name, url]) => [name, await bytesOf(url)]));
  await ask({ files: Object.fromEntries(files) });
  const pictures = await Promise.all(
    jpegs.map(async (jpeg) => createImageBitmap(await get(`data:image/jpeg;base64,${jpeg}`))),
  );
  let timeMs = 0;
  globalThis.rompRead = async (count, search) => {
    let total = 0;
    for (const picture of pictures.splice(0, count)) {
      timeMs += 100;
      total += (await ask({ picture, timeMs, maxPeople: 4, orders: { search, drop: [] } })).length;
    }
    return total;
  };
}

/** Counts the processor time of every process of the browser, which other work on the machine hardly changes. */
export async function compareModels(browser: Browser, url: string, file: string): Promise<object[]> {
  const session = await browser.newBrowserCDPSession();
  const cpuMs = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  const jpegs = picturesOf(file, WARM_UP + TIMED).map((jpeg) => jpeg.toString("base64"));
  const rows = [];
  for (const [way, { worker, files }] of Object.entries(WAYS)) {
    const page = await browser.newPage();
    await page.goto(`${url}/health`);
    const urls = {
      worker: built(`${worker}-*.js`),
      files: Object.entries(files).map(([name, pattern]): [string, string] => [name, built(pattern)]),
    };
    await page.evaluate(prepare, { urls, jpegs });
    await page.evaluate((count) => rompRead(count, true), WARM_UP);
    const beforeMs = await cpuMs();
    const found = await page.evaluate((count) => rompRead(count, false), TIMED);
    rows.push({
      way,
      "people found": found / TIMED,
      "CPU ms a picture": Math.round(((await cpuMs()) - beforeMs) / TIMED),
    });
    await page.close();
  }
  return rows;
}
