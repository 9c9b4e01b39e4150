import { PNG } from "pngjs";
import { expect, onTestFinished } from "vitest";
import { newStore } from "../packages/server/test/databases.ts";
import { dropIn, newIsland, register } from "../packages/server/test/islands.ts";
import { startProxy } from "../packages/server/test/proxy.ts";
import { between, seeded } from "../packages/shared/src/random.ts";
import { audit } from "./controller-audit.ts";
import { button } from "./controller-room.ts";
import { shownAt, visit } from "./island-page.ts";
import { startParty, test } from "./support/browser-test.ts";

const LAPTOP = { viewport: { width: 820, height: 480 }, hasTouch: false, isMobile: false };

async function openIsland(env = {}) {
  const party = await startParty({ env });
  const island = await newIsland(party.server, await register(party.server));
  const display = await party.server.display("ws", island);
  const heard = (type) => display.until(() => display.all("game:event").findLast((event) => event.type === type));
  return { party, island, display, heard, path: `/play/${display.welcome.sessionId}` };
}

/** Runs in the page: presses a key, and gives how far east the next frame draws the player. */
async function firstFrameM(code) {
  const { dataset } = document.querySelector(".island-controls");
  const fromX = Number(dataset.x);
  dispatchEvent(new KeyboardEvent("keydown", { code }));
  await new Promise(requestAnimationFrame);
  return Number(dataset.x) - fromX;
}

test("over a slow link a laptop's avatar moves on the next frame, and keys and a gamepad play", async () => {
  const { party, display, heard, path } = await openIsland();
  const proxy = await startProxy(party.server.port);
  onTestFinished(() => proxy.close());
  const page = await party.openPhone(proxy.url + path, LAPTOP);
  await visit(page);
  const random = seeded(1);
  proxy.delay(() => between(random, 100, 200));
  const row = () => display.last("game:state").players[0];
  const offByM = async () => {
    const { x, y } = await shownAt(page);
    return Math.hypot(x - row().x, y - row().y);
  };

  expect(await page.evaluate(firstFrameM, "ArrowRight")).toBeGreaterThan(0);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("KeyS");
  await display.until(() => row().y > 3);
  await page.keyboard.up("KeyS");
  await expect.poll(offByM).toBeLessThan(0.01);
  await page.keyboard.press("KeyM");
  expect(await heard("emote")).toMatchObject({ emote: "wave" });

  const { y } = row();
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ axes: [0, -1], buttons: [] }];
  });
  await display.until(() => row().y < y - 1);
});

test("an owner's phone builds, shows a friend's emote, stops guests building and is told of a failing save", async () => {
  const store = newStore();
  const { party, island, display, heard, path } = await openIsland({ DATA_DIR: store.dataDir, AUTOSAVE_MS: "200" });
  const page = await party.openPhone(path, {
    viewport: { width: 320, height: 568 },
    before: (page) =>
      page.addInitScript((token) => localStorage.setItem("romp:accountToken", token), island.accountToken),
  });
  await visit(page);
  const friend = await party.server.phone(display, "ws", { name: "Pip" });
  const { own } = await dropIn(friend);

  // Only pixels can tell that the names and emotes are above the canvas, so paint their layer.
  await page.locator(".island-name", { hasText: "Pip" }).waitFor();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ style: ".island-tags { background: #f0f }" }));
  const middle = 4 * ((height / 2) * width + width / 4);
  expect([...data.subarray(middle, middle + 3)]).toEqual([255, 0, 255]);
  // A bubble is brief, so a slow machine may need another.
  const namesAfterEmote = () => {
    friend.send("phone:emote", { emote: "heart" });
    return page.locator(".island-tag:has(.island-bubble)").allTextContents();
  };
  await expect.poll(namesAfterEmote, { interval: 500 }).toEqual(["Pip"]);

  // The first to arrive stands in the middle of the plaza, facing a path.
  await button(page, "Remove").tap();
  await page.locator('[aria-label^="Lantern"]:not(.refused)').waitFor();
  await store.breakSaves();
  await button(page, "Lantern, 3 shells").tap();
  await expect.poll(() => page.getByLabel("Shells", { exact: true }).textContent()).toBe("7");
  const warning = page.getByText("can't be saved");
  await warning.waitFor();
  await store.mendSaves();
  await warning.waitFor({ state: "detached" });

  await page.getByText("Guests may build").tap();
  expect(await heard("guest_building")).toMatchObject({ allowed: false });
  friend.send("phone:remove", { x: own.x, y: own.y });
  await friend.until(() => friend.all("game:event").some(({ reason }) => reason === "guests_may_not_build"));
});

test("the name of a friend who is out of view keeps clear of the phone's buttons", async () => {
  const { party, display, path } = await openIsland();
  const page = await party.openPhone(path, { viewport: { width: 320, height: 568 } });
  await visit(page);
  await dropIn(await party.server.phone(display, "ws", { name: "Pip the explorer" }));
  const name = page.locator(".island-name", { hasText: "Pip" });
  await name.waitFor();

  // The friend is left behind to the east, where the tools are.
  await page.keyboard.down("ArrowLeft");
  await display.until(() => display.last("game:state").players[0].x < -6);
  await page.keyboard.up("ArrowLeft");
  const keysOver = (tag) => {
    const { left, right, top, bottom } = tag.getBoundingClientRect();
    const keys = Array.from(document.querySelectorAll(".touch-key"), (key) => key.getBoundingClientRect());
    return keys.filter((key) => key.left < right && key.right > left && key.top < bottom && key.bottom > top).length;
  };
  await expect.poll(() => name.evaluate((tag) => tag.getBoundingClientRect().right > innerWidth - 20)).toBe(true);
  await expect.poll(() => name.evaluate(keysOver)).toBe(0);
});

test("the island's controls pass axe, and stay in reach at every size", async () => {
  const { party, path } = await openIsland();
  const page = await party.openPhone(path);
  await visit(page);
  await audit(page, "island");
  const mismatches = "axe.run({ runOnly: ['label-content-name-mismatch'] }).then(({ violations }) => violations)";
  expect(await page.evaluate(mismatches)).toEqual([]);
});
