import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { launchChromium } from "../../harness/party.ts";
import { openLog } from "../../packages/server/src/cli/serve.ts";
import { builtPages } from "../../packages/server/src/http/pages.ts";
import { startServer } from "../../packages/server/src/server.ts";
import { readSettings } from "../../packages/server/src/settings.ts";
import { openDatabase } from "../../packages/server/src/storage/database.ts";
import { clientsOf, type TestClient } from "../../packages/server/test/clients.ts";
import { ManualClock } from "../../packages/server/test/manual-clock.ts";
import { sessionById } from "../../packages/server/test/sessions.ts";
import type { HeroId } from "../../packages/shared/src/heroes.ts";

const FRAME_MS = 50;

export type Studio = Awaited<ReturnType<typeof openStudio>>;

/**
 * The real server and pages, on clocks that move only when told to. A picture can then catch the top of a jump,
 * however slowly this machine draws. The caller closes it.
 */
export async function openStudio(pagesDir: string, screen: BrowserContextOptions, renderer = "webgl") {
  const dataDir = mkdtempSync(join(tmpdir(), "romp-"));
  const settings = readSettings({
    HOST: "127.0.0.1",
    PORT: "0",
    HTTPS_PORT: "off",
    // Only ever shown.
    PUBLIC_URL: "http://192.168.1.20:2567",
    DATA_DIR: dataDir,
    LOG_LEVEL: "error",
    // While the clock stands still no allowance returns, and when it leaps no pong can keep up.
    RATE_LIMIT_PER_SEC: "100000",
    WS_PING_INTERVAL_MS: "100000000",
    WS_PING_TIMEOUT_MS: "200000000",
  });
  const [clock, log] = [new ManualClock(), openLog(settings)];
  const server = await startServer({ settings, log, clock, pages: builtPages(pagesDir) });
  const url = `http://127.0.0.1:${server.port}`;
  const browser = await launchChromium();
  const clients: TestClient[] = [];
  const doors = clientsOf(url, (client) => clients.push(client));

  async function open(path: string, options: BrowserContextOptions, isStopped: boolean): Promise<Page> {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(120_000);
    if (isStopped) await page.clock.pauseAt(0);
    await page.goto(url + path);
    return page;
  }

  // A fake clock that ran freely would ask for frames faster than a machine without a GPU can draw them.
  const display = await open(`/?game=dash&renderer=${renderer}&quality=7`, screen, true);
  await drawUntil(display.locator(".invite-qr"));
  // Any key lets the sound play, and takes its prompt out of the pictures.
  await display.keyboard.press("x");
  const link = await display.getByRole("link", { name: "Join link" }).getAttribute("href");
  const sessionId = link?.split("/").at(-1) ?? "";
  const syncAll = (): Promise<unknown> => Promise.all(clients.map((client) => client.sync()));

  async function advance(ms: number): Promise<void> {
    await syncAll();
    clock.advance(ms);
    await syncAll();
  }

  async function drawUntil(shown: Locator): Promise<void> {
    do await display.clock.fastForward(100);
    while (!(await shown.isVisible()));
  }

  return {
    url,
    drawUntil,
    display,
    advance,
    session: () => sessionById(sessionId),
    watcher: await doors.watcher({ sessionId }),
    openPhone: (options: BrowserContextOptions) => open(`/play/${sessionId}`, options, false),
    openDatabase: () => openDatabase({ dataDir, databaseUrl: undefined, log }),

    async seat(name: string, heroId: HeroId): Promise<TestClient> {
      const phone = await doors.phone({ sessionId }, "ws", { name });
      await phone.ask("select_hero", { heroId });
      return phone;
    },

    /** Moves the server and the display together, a frame at a time, until `direct` calls the shot. */
    async film(path: string, direct: (frame: number) => boolean): Promise<void> {
      for (let frame = 0; !direct(frame); frame++) {
        await advance(FRAME_MS);
        await display.clock.fastForward(FRAME_MS);
      }
      await display.screenshot({ path, animations: "disabled" });
    },

    async close(): Promise<void> {
      await browser.close();
      await Promise.all(clients.map((client) => client.drop()));
      // Shutdown gives up on slow clients by the clock, so the clock has to move.
      const hurry = setInterval(() => clock.advance(100), 50);
      await server.stop().finally(() => clearInterval(hurry));
      rmSync(dataDir, { recursive: true });
    },
  };
}
