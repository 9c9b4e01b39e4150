/** The built server and a real Chromium, for tests and for scripts. */
import { join } from "node:path";
import jsQR from "jsqr";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { PNG } from "pngjs";
import type { PartyReport } from "../packages/server/src/room/report.ts";
import { SOURCE_ENTRY, spawnServer } from "../packages/server/test/server-process.ts";
import { findChromium } from "./find-chromium.ts";

const BUILT_ENTRY = join(import.meta.dirname, "../build/romp.js");
const TV = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** The big screen with no Cup around its race. */
export const PLAIN_DASH = "/?game=dash";
const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  // Any made-up name under .test is this machine, as is home-network.ts's address, and no other name exists.
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP 192.168.1.20 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** Playwright's options for a context. `before` runs before the page loads. */
type PageOptions = BrowserContextOptions & { before?(page: Page): unknown };

/** With PAGES_DIR set, pages built elsewhere are served by the server's source. */
export function startServer(env: NodeJS.ProcessEnv = {}): ReturnType<typeof spawnServer> {
  const { PAGES_DIR } = process.env;
  return PAGES_DIR ? spawnServer({ PAGES_DIR, ...env }, SOURCE_ENTRY) : spawnServer(env, BUILT_ENTRY);
}

/** What a phone's camera would read from this page, or undefined. */
export async function scanQrCode(page: Page): Promise<string | undefined> {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...args] });
}

/** A Chromium that keeps what its pages ask for and throw. `args` holds more flags. The caller closes it. */
export async function launchScreens(args: string[] = [], baseUrl?: string) {
  const browser = await launchChromium(args);
  const pageErrors: Error[] = [];
  const requests: string[] = [];

  /** Each page has storage of its own. */
  async function open(address: string, { before, ...options }: PageOptions): Promise<Page> {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(60_000);
    context.on("weberror", (failure) => pageErrors.push(failure.error()));
    context.on("request", (request) => requests.push(request.url()));
    const page = await context.newPage();
    await before?.(page);
    await page.goto(new URL(address, baseUrl).href);
    return page;
  }

  return {
    browser,
    pageErrors,
    requests,
    openDisplay: (address = PLAIN_DASH, options: PageOptions = {}) => open(address, { ...TV, ...options }),
    openPhone: (address: string, options: PageOptions = {}) => open(address, { ...PHONE, ...options }),
  };
}

/** `env` holds the server's settings, and `args` more flags for Chromium. The caller closes it. */
export async function launchParty({ env = {}, args = [] }: { env?: NodeJS.ProcessEnv; args?: string[] } = {}) {
  const server = await startServer(env);
  const party = {
    ...(await launchScreens(args, server.url)),
    server,
    /** The sessions that /debug lists. */
    async sessions(): Promise<PartyReport[]> {
      const headers = { authorization: `Basic ${btoa("admin:test-password")}` };
      return (await (await fetch(`${party.server.url}/debug`, { headers })).json()).sessions;
    },
    /** After `server.stop()`: a new process on the same port. */
    async restartServer(): Promise<void> {
      party.server = await startServer({ ...env, PORT: String(server.port) });
    },
    async close(): Promise<void> {
      await party.browser.close();
      await party.server.stop();
    },
  };
  return party;
}

export const inPhase = (page: Page, phase: string, timeout = 60_000): Promise<unknown> =>
  page.waitForSelector(`body[data-phase="${phase}"]`, { state: "attached", timeout });
