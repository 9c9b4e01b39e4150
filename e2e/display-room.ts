/** The real big screen on a server whose clock the test moves, with plain clients for phones. */
import { join } from "node:path";
import { expect } from "vitest";
import { inPhase, PLAIN_DASH } from "../harness/party.ts";
import { builtPages } from "../packages/server/src/http/pages.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { startTestServer } from "../packages/server/test/test-server.ts";
import { borrowScreens } from "./support/browser-test.ts";

const PAGES_DIR = process.env.PAGES_DIR ?? join(import.meta.dirname, "../build/pages");
/** The page lays out alike at any size, and without a GPU a small one draws much sooner. */
export const SMALL = { viewport: { width: 800, height: 450 } };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const seat = (page, name) => page.locator(".seat", { hasText: name });

/** Waits until these are the texts of what `locator` finds, leaving out the marks that isolate a name. */
export function expectTexts(locator, texts) {
  const read = async () => (await locator.allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ""));
  return expect.poll(read).toEqual(texts);
}

export async function sessionOf(page) {
  const link = await page.getByRole("link", { name: "Join link" }).getAttribute("href");
  return { sessionId: link.split("/").at(-1) };
}

export async function startRoom({ path = PLAIN_DASH, env = {}, interfaces = () => ({}), ...options } = {}) {
  const server = await startTestServer(env, { pages: builtPages(PAGES_DIR), interfaces });
  const party = await borrowScreens();
  const open = (address, more = {}) => party.openDisplay(server.url + address, { ...SMALL, ...more });
  const page = await open(path, options);
  const session = await sessionOf(page);

  return {
    party,
    server,
    page,
    session,
    open,
    join: (name) => server.phone(session, "ws", { name }),

    async startRace(...phones) {
      for (const phone of phones) await getReady(phone);
      await inPhase(page, "countdown");
      await server.advance(8500);
      await page.locator(".race-pane").first().waitFor();
    },

    /** Moves a Cup on to `stage`, with `phone` running all the while. */
    async runCupUntil(phone, stage, stepMs = 1000) {
      while (phone.lobby.cup.stage !== stage) {
        phone.send("phone:input", { intensity: 1, graceMs: 2000 });
        await server.advance(stepMs);
      }
    },

    async finishRace(client) {
      while (client.lobby.phase === "playing") await server.advance(5000);
      await inPhase(page, "results");
    },
  };
}
