import { expect } from "vitest";
import { button, setHidden, startRoom } from "./controller-room.ts";
import { test } from "./support/browser-test.ts";

/** A racer, with fingers that go through the browser's own gesture recognition. */
async function startRacer() {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip");
  await room.startRace(page);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centre = async (name, id = 0) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const drag = async (from, dx, dy) => {
    await touch("touchStart", from);
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch("touchMove", { ...from, x: from.x + dx * part, y: from.y + dy * part });
    await touch("touchEnd");
  };
  const expectInput = (state) => expect.poll(() => room.input("Ada")).toMatchObject(state);
  return { room, page, cdp, touch, centre, drag, expectInput };
}

test("20 quick taps are 20 presses, and no gesture zooms, reloads, selects or opens a menu", async () => {
  const { room, page, cdp, touch, centre, drag } = await startRacer();
  await page.evaluate(() => {
    window.menus = 0;
    addEventListener("contextmenu", ({ defaultPrevented }) => defaultPrevented || window.menus++);
  });
  const jump = await centre("Jump");
  for (let tap = 0; tap < 20; tap++) await Promise.all([touch("touchStart", jump), touch("touchEnd")]);
  await expect.poll(room.oneShots).toEqual(Array(20).fill("jump"));

  const text = await page.getByText("You're the host").boundingBox();
  const label = { x: text.x + 20, y: text.y + text.height / 2 };
  const tap = (at, gesture) => cdp.send("Input.synthesizeTapGesture", { x: at.x, y: at.y, ...gesture });
  await drag(label, 0, 500);
  await tap(label, { tapCount: 2 });
  for (const at of [label, await centre("Plank")]) await tap(at, { duration: 1100 });

  const disturbance = () => [visualViewport.scale, scrollY, String(getSelection()), window.menus];
  expect(await page.evaluate(disturbance)).toEqual([1, 0, "", 0]);
  expect(room.oneShots()).toHaveLength(20);
});

test("switching app lets go of everything held and says so, and turning the phone leaves Run on", async () => {
  const { page, cdp, touch, centre, expectInput } = await startRacer();
  const screenOrientation = { type: "landscapePrimary", angle: 90 };
  const landscape = { width: 844, height: 390, deviceScaleFactor: 1, mobile: true, screenOrientation };
  const interruptions = [
    () => page.evaluate(() => dispatchEvent(new Event("blur")) && dispatchEvent(new Event("focus"))),
    () => setHidden(page, true).then(() => setHidden(page, false)),
  ];
  for (const interrupt of interruptions) {
    await button(page, "Run").tap();
    await touch("touchStart", await centre("Plank"));
    await expectInput({ running: true, plank: true });
    await interrupt();
    await expectInput({ running: false, plank: false });
    expect(await page.locator(".touch-key.down, [aria-label=Run][aria-pressed=true]").count()).toBe(0);
    await page.getByText("Run switched off while you were away.").evaluate((toast) => toast.remove());
    await touch("touchEnd");
  }

  await button(page, "Run").tap();
  await touch("touchStart", await centre("Plank"));
  await expectInput({ running: true, plank: true });
  await cdp.send("Emulation.setDeviceMetricsOverride", landscape);
  await expectInput({ running: true, plank: false });
  expect(await button(page, "Run").getAttribute("aria-pressed")).toBe("true");
});

test("one finger holds a control while another taps", async () => {
  const { room, touch, centre, expectInput } = await startRacer();
  const thumb = await centre("Plank");
  await touch("touchStart", thumb);
  for (const name of ["Jump", "Left"]) {
    const finger = await centre(name, 1);
    await touch("touchStart", thumb, finger);
    await touch("touchEnd", finger);
  }
  await expectInput({ plank: true, lane: -1 });
  expect(room.oneShots()).toEqual(["jump"]);
  await touch("touchEnd");
  await expectInput({ plank: false });
});

test("swipes on the pads steer, jump and duck, and running by touch stays below high knees", async () => {
  const { room, page, touch, centre, drag, expectInput } = await startRacer();
  await button(page, "Run").tap();
  await expectInput({ intensity: expect.closeTo(0.7) });
  await button(page, "Run").tap();
  await expectInput({ running: false });

  const pads = [await centre("Tap pad 1"), await centre("Tap pad 2")];
  const drum = async () => {
    await Promise.all([...pads, ...pads].flatMap((pad) => [touch("touchStart", pad), touch("touchEnd")]));
    await room.server.advance(34);
    return Math.max(...room.display.all("input:state").map(({ intensity }) => intensity));
  };
  await expect.poll(drum).toBeCloseTo(0.8);

  await drag(pads[0], 0, -80);
  await drag(pads[1], 0, 80);
  await drag(pads[0], 80, 0);
  await expectInput({ lane: 1 });
  expect(room.oneShots()).toEqual(["jump", "duck"]);
});

test("a laptop that joins as a phone races by keyboard", async () => {
  const { room, page, expectInput } = await startRacer();
  await page.keyboard.down("Space");
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expectInput({ running: true, lane: -1 });
  await page.keyboard.up("Space");
  await expectInput({ running: false });
  expect(room.oneShots()).toEqual(["jump"]);
});

test("the Run toggle lets go after a minute untouched in the lobby", async () => {
  const room = await startRoom();
  const page = await room.join("Ada", "Zip", { before: (it) => it.clock.install() });
  await button(page, "Run").tap();
  await expect.poll(() => room.input("Ada")).toMatchObject({ running: true });
  await page.clock.fastForward(60_000);
  await expect.poll(() => room.input("Ada")).toMatchObject({ running: false });
  expect(room.display.all("phone:status")).toMatchObject([{ connected: true }]);
});
