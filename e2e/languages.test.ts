import { expect } from "vitest";
import { getReady } from "../packages/server/test/clients.ts";
import { GAMES } from "../packages/shared/src/games/registry.ts";
import { namesIn } from "../packages/shared/src/session/names.ts";
import { resize } from "./controller-audit.ts";
import { startRoom } from "./display-room.ts";
import { startParty, test } from "./support/browser-test.ts";
import { spilledText } from "./support/spilled-text.ts";

test("each screen speaks its browser's language, fetches no other, and can switch without losing its place", async () => {
  const party = await startParty();
  const display = await party.openDisplay(undefined, { locale: "ja-JP" });
  const link = await display.getByRole("link", { name: "さんかリンク" }).getAttribute("href");
  const fetched = [];
  const before = (page) => page.on("request", (request) => fetched.push(request.url()));
  const phone = await party.openPhone(`/play/${link.split("/").at(-1)}`, { locale: "de-AT", before });
  await phone.getByRole("radio").first().tap();
  const name = await phone.getByLabel("Dein Name").inputValue();
  expect(namesIn("de").people).toContain(name);
  expect(await phone.locator("html").getAttribute("lang")).toBe("de");
  expect(await display.locator("html").getAttribute("lang")).toBe("ja");
  expect(new Set(fetched.flatMap((url) => /words-\w+\.(\w+)\.json/.exec(url)?.[1] ?? []))).toEqual(new Set(["de"]));

  await phone.getByRole("button", { name: "Menü", exact: true }).tap();
  await phone.getByLabel("Sprache").selectOption("fr");
  await phone.getByRole("button", { name: "Prêt", exact: true }).waitFor();
  expect(await phone.getByLabel("Ton nom").inputValue()).toBe(name);

  // With a remote's keys: Japanese is last in the list, just under Portuguese.
  await display.getByRole("button", { name: "ことば" }).click();
  await display.keyboard.press("ArrowUp");
  await display.keyboard.press("Enter");
  expect(await display.getByRole("link", { name: "Link para entrar" }).getAttribute("href")).toBe(link);
  await display.getByText(name).first().waitFor();

  await phone.goto(`${party.server.url}/play`);
  await phone.getByText("Tape le code du grand écran").waitFor();
});

test("a long German call stays in its box on a Cup's card", async () => {
  const { session, open, join, runCupUntil } = await startRoom({ path: "/" });
  const page = await open(`/watch/${session.sessionId}`, { locale: "de" });
  const host = await join("Ada");
  await getReady(host);
  for (const stage of ["vote", "card"]) await runCupUntil(host, stage, 2000);
  const call = page.locator(".card-call", { hasText: "Probier" });
  expect(await call.evaluate(spilledText)).toEqual([]);
});

test.for(["ja", "de"])("in %s, every game's controls hold their words on a small phone", async (locale) => {
  const { party, server, session, join } = await startRoom();
  const host = await join("Ada");
  const phone = await party.openPhone(`${server.url}/play/${session.sessionId}`, { locale });
  await phone.getByRole("radio").last().check();
  const controls = phone.locator(".controls-area");
  // The party opens on Dash, so that comes last.
  for (const { id: game } of GAMES.filter(({ id }) => id !== "island").toReversed()) {
    const old = await controls.locator("> *").first().elementHandle();
    await host.ask("select_game", { game });
    await old.waitForElementState("hidden");
    await controls.locator("> *").first().waitFor();
    for (const size of [
      { width: 320, height: 568 },
      { width: 667, height: 331 },
    ]) {
      await resize(phone, size);
      await expect.poll(() => controls.evaluate(spilledText), { message: `${game} at ${size.width} px` }).toEqual([]);
    }
  }
});
