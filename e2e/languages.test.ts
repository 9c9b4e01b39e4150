import { expect } from "vitest";
import { namesIn } from "../packages/shared/src/session/names.ts";
import { startParty, test } from "./support/browser-test.ts";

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
