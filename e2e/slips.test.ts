/** A slip of the thumb costs nothing. Playwright's own taps wait for a control to settle, so slips are raw ones. */
import { expect } from "vitest";
import { register } from "../packages/server/test/islands.ts";
import { audit } from "./controller-audit.ts";
import { button, expectOverlay, startRoom } from "./controller-room.ts";
import { startRoom as startDisplay } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

const before = (page) => page.clock.install();
const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);

/** Two taps on one spot, 200 ms apart by the page's clock, with the first one's `result` on screen in between. */
async function doubleTap(page, control, result, tap = (x, y) => page.touchscreen.tap(x, y)) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await stopClock(page);
  await tap(x + width / 2, y + height / 2);
  await expect.poll(result).toBe(true);
  await page.clock.runFor(200);
  await tap(x + width / 2, y + height / 2);
  await page.clock.resume();
}

const gone = (locator) => async () => (await locator.count()) === 0;

test("a double tap on Remove removes one, on the phone and on the big screen, and a key needs no wait", async () => {
  const room = await startDisplay({ before });
  const host = await room.party.openPhone(`${room.server.url}/play/${room.session.sessionId}`, { before });
  await button(host, "Host").tap();
  const ada = await room.join("Ada");
  for (const name of ["Bo", "Cy", "Di", "Ed", "Flo"]) await room.join(name);
  const names = () => ada.lobby.slots.slice(1).map(({ name }) => name);

  await doubleTap(host, button(host, "Remove Cy"), gone(button(host, "Remove Cy")));
  await button(host, "Remove Flo").tap();
  await expect.poll(names).toEqual(["Ada", "Bo", "Di", "Ed"]);

  const { page } = room;
  await button(page, "Host controls").click();
  await doubleTap(page, button(page, "Remove Bo"), gone(button(page, "Remove Bo")), (x, y) => page.mouse.click(x, y));
  await stopClock(page);
  await room.join("Gus");
  await button(page, "Remove Gus").press("Enter");
  await expect.poll(gone(button(page, "Remove Gus"))).toBe(true);
  await expect.poll(names).toEqual(["Ada", "Di", "Ed"]);
});

test("a double tap on Let in admits one", async () => {
  const room = await startRoom();
  const host = await room.join("Ada", "Zip", { before });
  await room.display.ask("set_admission", { admission: "ask" });
  for (const _ of ["first", "second"]) await expectOverlay(await room.open(), "Knock knock");
  const letIn = button(host, "Let in");
  await expect.poll(() => letIn.count()).toBe(2);

  await doubleTap(host, letIn.first(), async () => (await letIn.count()) === 1);
  await button(host, "No").tap();
  await expect.poll(() => room.display.lobby).toMatchObject({ applicants: [], slots: [{}, {}] });
});

test("a double tap on a world's Delete only asks", async () => {
  const room = await startRoom();
  const token = await register(room.server);
  await room.server.http("/worlds", { body: { name: "Home" }, token });
  const signIn = (page) => page.addInitScript((it) => localStorage.setItem("romp:accountToken", it), token);
  const host = await room.join("Ada", "Zip", {
    viewport: { width: 844, height: 390 },
    before: (page) => before(page).then(() => signIn(page)),
  });
  await button(host, "Host").tap();
  await host.getByRole("button", { name: /^Island/ }).tap();
  const remove = host.getByRole("button", { name: /^Delete Home/ });
  await doubleTap(host, remove, gone(remove));
  await button(host, "Keep it").tap();
  expect((await room.server.http("/worlds", { token })).body.worlds).toHaveLength(1);
});

test("Leave asks first when there is something to lose, and a double tap does not answer", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip", { before });
  await room.startRace(page);
  await button(page, "Menu").tap();
  await doubleTap(page, button(page, "Leave the party"), () => button(page, "Stay").isVisible());
  await page.getByText("You'll lose this game").waitFor();
  await audit(page, "leave");
  await button(page, "Stay").tap();
  expect(room.slot("Ada")).toMatchObject({ playing: true, connected: true });

  await button(page, "Leave the party").tap();
  await button(page, "Leave anyway").tap();
  await button(page, "Join").waitFor();
});

test("a keyboard player with something to lose is asked to press again, and a double press does not answer", async () => {
  const room = await startDisplay({ before });
  const { page } = room;
  await page.keyboard.press("Enter");
  await page.locator(".pad-guide").getByText("Ready").waitFor();
  const bo = await room.join("Bo");
  await page.locator(".seat").getByText("Bo", { exact: true }).waitFor();
  await stopClock(page);
  for (const _ of ["press", "slip"]) await page.keyboard.press("Backspace");
  await page.getByText("You'll lose the host's controls. Press again to leave.").waitFor();
  await bo.ask("still_here");
  expect(bo.lobby.slots).toHaveLength(2);

  await page.clock.runFor(1000);
  await page.keyboard.press("Backspace");
  await expect.poll(() => bo.lobby.slots).toMatchObject([{ name: "Bo" }]);
});
