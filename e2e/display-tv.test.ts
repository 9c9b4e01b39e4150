/** The big screen on a TV: worked by a remote, cropped at its edges, and scanned whatever its shape and colours. */
import { expect } from "vitest";
import { inPhase, scanQrCode } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { dropIn, newIsland, register } from "../packages/server/test/islands.ts";
import { button, expectTexts, seat, startRoom } from "./display-room.ts";
import { test } from "./support/browser-test.ts";

const [LG_BACK, SAMSUNG_BACK] = [461, 10009];
const KEY_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Enter: 13 };

/** Sends keys as a TV does: with no `code`, and Back with no name. */
async function remoteFor(page) {
  const devtools = await page.context().newCDPSession(page);
  const press = async (...keys) => {
    for (const key of keys) {
      const event = key in KEY_CODES ? { key, windowsVirtualKeyCode: KEY_CODES[key] } : { windowsVirtualKeyCode: key };
      for (const type of ["rawKeyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, ...event });
    }
  };
  const focused = () =>
    page.evaluate(() => {
      const control = document.activeElement;
      return control === document.body ? null : (control.ariaLabel ?? (control.labels[0] ?? control).textContent);
    });
  /** Presses an arrow until the ring is on that control. */
  const goTo = async (arrow, name) => {
    for (let presses = 0; presses < 20 && !(await focused())?.includes(name); presses++) await press(arrow);
    expect(await focused()).toContain(name);
  };
  return { press, focused, goTo };
}

/** Runs in the page: the controls that no run of arrows leads to from the one in focus. */
function outOfReach() {
  const reached = new Set([document.activeElement]);
  for (const control of reached) {
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
      control.focus();
      dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
      reached.add(document.activeElement);
    }
  }
  [...reached][0].focus();
  const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled, input:enabled");
  return [...all].filter((it) => it.checkVisibility() && !reached.has(it)).map((it) => it.outerHTML);
}

/** Runs in the page: the words, pictures and controls that show in the outer 5%. */
function cropped() {
  const hasWords = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.body.querySelectorAll("*")].flatMap((element) => {
    const isPicture = element.matches("button, input, svg, .race-fuel, .race-field span");
    if (!(isPicture || hasWords(element)) || !element.checkVisibility() || element.closest("dialog")) return [];
    const words = document.createRange();
    words.selectNodeContents(element);
    const { left, top, right, bottom } = (isPicture ? element : words).getBoundingClientRect();
    const [x, y] = [0.05 * innerWidth - 1, 0.05 * innerHeight - 1];
    return left < x || top < y || right > innerWidth - x || bottom > innerHeight - y ? [element.outerHTML] : [];
  });
}

test("a remote reaches every control, and hosts a party", async () => {
  const network = (address) => [{ address, family: "IPv4", internal: false }];
  const interfaces = () => ({ tun0: network("100.64.0.7"), wlan0: network("192.168.1.20") });
  const { page, server, session, join } = await startRoom({ env: { PUBLIC_URL: undefined }, interfaces });
  const { press, focused, goTo } = await remoteFor(page);
  const ada = await join("Ada");
  await getReady(await join("Bo"));
  await goTo("ArrowRight", "Host controls");
  expect(await page.evaluate(outOfReach)).toEqual([]);
  await press("Enter");
  expect(await page.evaluate(outOfReach)).toEqual([]);

  await goTo("ArrowDown", "Add ");
  await goTo("ArrowRight", "Add hard bot");
  await press("Enter");
  await seat(page, "Hard bot").waitFor();
  await goTo("ArrowUp", "Remove");
  await press("Enter");
  await seat(page, "Hard bot").waitFor({ state: "detached" });
  await expect.poll(focused).not.toBeNull();
  await goTo("ArrowDown", "Hide the code");
  await goTo("ArrowUp", "Locked");
  await press("ArrowLeft");
  expect(ada.lobby.admission).toBe("open");
  await press("Enter");
  await expect.poll(() => ada.lobby.admission).toBe("ask");
  await press(LG_BACK);
  await page.getByRole("dialog").waitFor({ state: "hidden" });

  void server.phone(session, "ws", { name: "Cy" }).catch(() => {});
  await button(page, "Let in").waitFor();
  await press(SAMSUNG_BACK, "ArrowUp");
  await goTo("ArrowLeft", "Let in");
  await press("Enter");
  await seat(page, "Cy").waitFor();
});

test("a keyboard player keeps the arrows and Enter, and Back lends them to the controls", async () => {
  const { page, server, session, join } = await startRoom();
  const { press, focused, goTo } = await remoteFor(page);
  await join("Ada");
  const watcher = await server.enter("ws", "display:join", session);
  await press("ArrowUp", "Enter");
  await page.locator(".pad-guide", { hasText: "Ready" }).waitFor();
  await press("ArrowLeft");
  await expect.poll(() => watcher.all("input:state").at(-1)).toMatchObject({ lane: -1 });

  await press(LG_BACK, "ArrowLeft", LG_BACK, "ArrowUp");
  await expect.poll(() => watcher.all("input:event")).toMatchObject([{ type: "jump" }]);
  expect(await focused()).toBeNull();
  await press(LG_BACK);
  await goTo("ArrowLeft", "Leave");
  await press("Enter");
  await expectTexts(page.locator(".seat-name"), ["Ada"]);
});

const SCREENS = [
  { width: 320, height: 568 },
  { width: 480, height: 270, forcedColors: "active", colorScheme: "dark" },
  { width: 1024, height: 768, forcedColors: "active", colorScheme: "light" },
  { width: 1280, height: 720 },
  { width: 1720, height: 480, forcedColors: "active", colorScheme: "dark" },
];

async function expectOnEveryScreen(page, screens = SCREENS) {
  const url = await page.getByRole("link", { name: "Join link" }).getAttribute("href");
  for (const { width, height, forcedColors = "none", colorScheme = "light" } of screens) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ forcedColors, colorScheme, reducedMotion: "reduce" });
    await expect.poll(() => scanQrCode(page), { message: `${width}×${height}` }).toBe(url);
    expect(await page.evaluate(cropped), `${width}×${height}`).toEqual([]);
  }
}

test("a long link scans on any screen, and nothing lies in the outer 5% of the lobby, a race or the results", async () => {
  const env = { PUBLIC_URL: "https://game-night.upstairs.the-long-family-name.example/apps/party/romp" };
  const { page, join, startRace, finishRace } = await startRoom({ env });
  const players = await Promise.all(["Ada", "Bo", "Cy", "Di"].map(join));
  await expectOnEveryScreen(page);
  await page.setViewportSize({ width: 800, height: 450 });
  await startRace(...players);
  await expect.poll(() => page.evaluate(cropped)).toEqual([]);
  await finishRace(players[0]);
  await expectOnEveryScreen(page, SCREENS.slice(0, 4));
});

test("an island's corner card scans on any screen, up to 4K", async () => {
  const { server, open } = await startRoom();
  const display = await server.display("ws", await newIsland(server, await register(server)));
  await dropIn(await server.phone(display.welcome));
  const page = await open(`/watch/${display.welcome.sessionId}`);
  await inPhase(page, "playing");
  await page.locator(".island-sign").waitFor();
  await expectOnEveryScreen(page, [...SCREENS, { width: 3840, height: 2160 }]);
});
