import { expect } from "vitest";
import { builtPages } from "../packages/server/src/http/pages.ts";
import { freePort } from "../packages/server/test/server-process.ts";
import { startTestServer } from "../packages/server/test/test-server.ts";
import { button, expectOverlay, hero, setHidden } from "./controller-room.ts";
import { SMALL } from "./display-room.ts";
import { borrowScreens, test } from "./support/browser-test.ts";
import { PAGES_DIR, startStaticHost } from "./support/static-host.ts";

/** Each gives the settings for a server on `port`, and the address of its pages. */
const HOSTINGS = {
  "under a path": async (port) => {
    const home = `http://school.test:${port}/romp`;
    return { home, env: { PUBLIC_URL: home } };
  },
  "on pages hosted elsewhere": async (port) => {
    const home = `http://pages.test:${await startStaticHost(`http://server.test:${port}`)}`;
    return { home, env: { PUBLIC_URL: "", ALLOWED_ORIGINS: home } };
  },
};

const joinLinkOn = (screen) => screen.getByRole("link", { name: "Join link" }).getAttribute("href");

async function openRoomPage(screen) {
  for (const name of ["Host controls", "More", "A room of your own"]) await button(screen, name).click();
}

test.each(Object.keys(HOSTINGS))("%s, a bookmark reopens a room and its waiting phone joins", async (hosting) => {
  const port = await freePort();
  const { home, env } = await HOSTINGS[hosting](port);
  await startTestServer({ ...env, PORT: String(port) }, { pages: builtPages(PAGES_DIR) });
  const party = await borrowScreens();
  const monday = await party.openDisplay(`${home}/`, SMALL);
  await openRoomPage(monday);
  await monday.getByRole("textbox", { name: "Name of the room" }).fill("Class 4B");
  await button(monday, "Save").click();
  await button(monday, "Done").waitFor();
  const [bookmark, link] = [monday.url(), await joinLinkOn(monday)];
  const key = bookmark.slice(-32);
  await button(monday, "Done").click();
  expect([monday.url(), await monday.title()]).toEqual([`${home}/`, "Class 4B · Romp"]);
  expect(link).toMatch(`${home}/play/room~`);

  const phone = await party.openPhone(link);
  await hero(phone, "Zip").tap();
  await phone.locator(".party:not(.picking)").waitFor();
  for (let presses = 0; presses < 2; presses++) await button(monday, "Close the room").click();
  await monday.getByText("is closed. Its bookmark opens it again.").waitFor();
  await expectOverlay(phone, "Class 4B");
  await expect.poll(() => joinLinkOn(monday)).not.toBe(link);
  expect(await monday.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(key);
  await monday.close();

  const pocket = await party.openPhone(bookmark);
  await button(pocket, "Join as a player").waitFor();
  await pocket.close();
  await setHidden(phone, true);
  const tuesday = await party.openDisplay(bookmark, SMALL);
  expect([await joinLinkOn(tuesday), tuesday.url()]).toEqual([link, `${home}/`]);
  await setHidden(phone, false);
  await expect.poll(() => hero(phone, "Zip").isChecked()).toBe(true);
  expect(await tuesday.content()).not.toContain(key);
  expect(party.requests.filter((url) => url.split("#")[0].includes(key))).toEqual([]);
});
