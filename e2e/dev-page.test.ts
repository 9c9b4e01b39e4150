import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { writeNewGame } from "../packages/server/src/outside/new-game.ts";
import { temporaryFolder } from "../packages/server/test/test-server.ts";
import { startParty, test } from "./support/browser-test.ts";

test("each phone on the development page has its own seat, and edits show as they are saved", async () => {
  const games = temporaryFolder();
  writeNewGame("hop", games, join(import.meta.dirname, ".."));
  const party = await startParty({ env: { GAMES_DIR: games, DEV_PAGE: "true" } });
  const page = await party.openDisplay("/dev");
  const seats = async () => (await party.sessions())[0]?.seats.length;
  await expect.poll(seats).toBe(2);
  await page.getByRole("button", { name: "Add a phone" }).click();
  await expect.poll(seats).toBe(3);
  await page.frameLocator('[title="Phone 1"]').getByRole("radio").first().waitFor();
  await page.getByRole("button", { name: "Remove phone 1" }).click();
  await expect.poll(seats).toBe(2);

  const words = join(games, "hop/words.ts");
  writeFileSync(words, readFileSync(words, "utf8").replace("Hop", "Mind the rope"));
  await page.frameLocator('[title="The big screen"]').getByText("Mind the rope").first().waitFor();
  appendFileSync(words, "const = 1;");
  await page.getByText("hop/words.ts:9: Expected identifier").waitFor();
});
