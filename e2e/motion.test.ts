import { expect } from "vitest";
import { jump, record, run, stand } from "../packages/client/src/input/motion/classifier/simulation.ts";
import { freePort } from "../packages/server/test/server-process.ts";
import { seeded } from "../packages/shared/src/random.ts";
import { audit } from "./controller-audit.ts";
import { button, hero } from "./controller-room.ts";
import { startParty, test } from "./support/browser-test.ts";

/** As on iOS: the question can be put only while a tap is being handled. The sensor repeats its last reading. */
function actLikeAnIPhone() {
  if (!isSecureContext) return;
  DeviceMotionEvent.requestPermission = async () => {
    if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
    return sessionStorage.answer ?? "granted";
  };
  let timeStamp = 0;
  window.feel = (samples) => {
    for (const { x, y, z } of samples) {
      const event = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x, y, z } });
      timeStamp += 1000 / 60;
      dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    }
  };
}

function feel(page, stretches) {
  const samples = record(stretches, { perSecond: 60, sign: -1, holdAt: () => ({ pitch: 45, roll: 0 }) }, seeded(1));
  return page.evaluate((all) => window.feel(all), samples);
}

test("a player moves to the secure page, allows the sensor, and plays by motion, thumb and pocket", async () => {
  const [PORT, HTTPS_PORT] = [String(await freePort()), String(await freePort())];
  const PUBLIC_URL = `http://laptop.test:${PORT}`;
  const party = await startParty({ env: { PORT, HTTPS_PORT, PUBLIC_URL } });
  const display = await party.server.display("ws");
  const phone = await party.openPhone(`${PUBLIC_URL}/play/${display.welcome.sessionId}`, {
    reducedMotion: "reduce",
    ignoreHTTPSErrors: true,
    before: (page) => page.addInitScript(actLikeAnIPhone),
  });
  await hero(phone, "Zip").tap();
  await expect.poll(() => display.lobby.slots).toMatchObject([{ heroId: "zip" }]);
  const [{ playerId }] = display.lobby.slots;
  expect(party.requests.filter((url) => /motion/.test(url))).toEqual([]);

  await button(phone, "Use motion").tap();
  await phone.getByText("Browsers give the motion sensor only to secure").waitFor();
  await button(phone, "Open the secure page").tap();
  await button(phone, "Start").tap();
  await expect.poll(() => phone.locator("dialog[open]").count()).toBe(0);
  await feel(phone, [stand(500)]);
  await expect.poll(() => display.lobby.slots).toMatchObject([{ playerId, playsWith: "motion", connected: true }]);

  await button(phone, "Left").tap();
  await feel(phone, [run(8, 340, 80)]);
  await expect.poll(() => display.all("input:state").some(({ running, lane }) => running && lane === -1)).toBe(true);
  await phone.locator(".motion-lamps .on", { hasText: "Run on the spot" }).waitFor();
  await audit(phone, "motion");

  const { x, y } = await button(phone, "Right").boundingBox();
  await button(phone, "Pocket").tap();
  await phone.touchscreen.tap(x + 20, y + 20);
  const slider = phone.getByRole("slider", { name: "Slide to unlock" });
  const track = await slider.boundingBox();
  await phone.touchscreen.tap(track.x + track.width - 10, track.y + 30);
  await feel(phone, [stand(1500), ...jump(400), stand(1000)]);
  await expect.poll(() => display.all("input:event").map(({ type }) => type)).toEqual(["jump"]);
  expect(display.all("input:state").at(-1)).toMatchObject({ lane: -1 });
  await phone.mouse.move(track.x + 30, track.y + 30);
  await phone.mouse.down();
  await phone.mouse.move(track.x + track.width, track.y + 30, { steps: 6 });
  await phone.mouse.up();
  await button(phone, "Ready").tap();
  await expect.poll(() => display.lobby.slots).toMatchObject([{ ready: true }]);

  await phone.evaluate(() => sessionStorage.setItem("answer", "denied"));
  await phone.reload();
  await button(phone, "Start").tap();
  await phone.getByText("Motion is blocked").waitFor();
  await phone.locator(".dash-controls").waitFor();
  await expect.poll(() => display.lobby.slots).toMatchObject([{ playerId, playsWith: "touch" }]);
});
