/** The built server and a real Chromium, for tests and for scripts. */
import { join } from "node:path";
import jsQR from "jsqr";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { SOURCE_ENTRY, spawnServer } from "../../packages/server/test/server-process.ts";
import { findChromium } from "./find-chromium.ts";

const BUILT_ENTRY = join(import.meta.dirname, "../../build/romp.js");
const TV = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  // Any made-up name under .test is this machine, and no other name exists.
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** With PAGES_DIR set, pages built elsewhere are served by the server's source. */
export function startServer(env = {}) {
  const { PAGES_DIR } = process.env;
  return PAGES_DIR ? spawnServer({ PAGES_DIR, ...env }, SOURCE_ENTRY) : spawnServer(env, BUILT_ENTRY);
}

/** What a phone's camera would read from this page, or undefined. */
export async function scanQrCode(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** `env` holds the server's settings, and `args` more flags for Chromium. The caller closes it. */
export async function launchParty({ env = {}, args = [] } = {}) {
  const server = await startServer(env);
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...args] });

  /** Each page has storage of its own. `options` are Playwright's for a context, and `before(page)` runs first. */
  async function open(address, { before, ...options }) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(60_000);
    context.on("weberror", (failure) => party.pageErrors.push(failure.error()));
    context.on("request", (request) => party.requests.push(request.url()));
    const page = await context.newPage();
    await before?.(page);
    await page.goto(new URL(address, party.server.url).href);
    return page;
  }

  const party = {
    server,
    browser,
    pageErrors: [],
    requests: [],
    openDisplay: (address = "/", options = {}) => open(address, { ...TV, ...options }),
    openPhone: (address, options = {}) => open(address, { ...PHONE, ...options }),
    /** The sessions that /debug lists. */
    async sessions() {
      const headers = { authorization: `Basic ${btoa("admin:test-password")}` };
      return (await (await fetch(`${party.server.url}/debug`, { headers })).json()).sessions;
    },
    /** After `server.stop()`: a new process on the same port. */
    async restartServer() {
      party.server = await startServer({ ...env, PORT: String(server.port) });
    },
    async close() {
      await browser.close();
      await party.server.stop();
    },
  };
  return party;
}

export const inPhase = (page, phase, timeout = 60_000) =>
  page.waitForSelector(`body[data-phase="${phase}"]`, { state: "attached", timeout });
