/** Real phone pages on a server whose clock the test moves, with a plain client for the big screen. */
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { inPhase } from "../harness/party.ts";
import { builtPages } from "../packages/server/src/http/pages.ts";
import { startProxy } from "../packages/server/test/proxy.ts";
import { startTestServer } from "../packages/server/test/test-server.ts";
import { borrowScreens } from "./support/browser-test.ts";

const PAGES_DIR = process.env.PAGES_DIR ?? join(import.meta.dirname, "../build/pages");

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const hero = (page, name) => page.getByRole("radiogroup", { name: "Hero" }).getByRole("radio", { name });
export const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

/** Waits until this is the one overlay on the page, or with no title until there is none. */
export async function expectOverlay(page, title?) {
  await expect.poll(() => page.locator("dialog[open] h2").allTextContents()).toEqual(title ? [title] : []);
}

/** What a page sees when its app is switched away from, and back to. A headless page is never really hidden. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export async function startRoom() {
  const server = await startTestServer({}, { pages: builtPages(PAGES_DIR) });
  const party = await borrowScreens();
  const display = await server.display("colyseus");
  const path = `/play/${display.welcome.sessionId}`;

  const room = {
    party,
    server,
    display,
    path,
    slot: (name) => display.lobby.slots.find((slot) => slot.name === name),
    names: () => display.lobby.slots.map(({ name }) => name),
    input: (name) => display.all("input:state").findLast(({ playerId }) => playerId === room.slot(name).playerId),
    oneShots: () => display.all("input:event").map(({ type }) => type),

    /** Opens the party's link, as scanning does. `via` is another origin for the same server. */
    open: ({ via = server.url, ...options } = {}) => party.openPhone(via + path, options),

    async join(name, heroName?, options?) {
      const page = await room.open(options);
      await nameField(page).fill(name);
      await nameField(page).press("Enter");
      if (heroName) await hero(page, heroName).tap();
      await expect.poll(() => room.slot(name)).toMatchObject({ heroId: heroName?.toLowerCase() ?? null });
      await page.locator(heroName ? ".party:not(.picking) .dash-controls" : ".dash-controls").waitFor();
      return page;
    },

    /** A player with no page, who keeps the party going. */
    extra: (name) => server.phone(display, "ws", { name }),

    async startRace(...pages) {
      for (const page of pages) await button(page, "Ready").tap();
      await inPhase(pages[0], "countdown");
      await server.advance(8100);
      for (const page of pages) await page.getByRole("meter", { name: "Fuel" }).waitFor();
    },

    /** Runs the clock until the results. */
    async finishRace() {
      while (display.lobby.phase === "playing") await server.advance(5000);
    },

    async proxy() {
      const proxy = await startProxy(server.port);
      onTestFinished(() => proxy.close());
      return proxy;
    },
  };
  return room;
}
