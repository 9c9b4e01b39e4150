import { join } from "node:path";
import { expect } from "vitest";
import { filmRoom } from "../harness/drawn-room.ts";
import { inPhase } from "../harness/party.ts";
import { freePort } from "../packages/server/test/server-process.ts";
import { temporaryFolder } from "../packages/server/test/test-server.ts";
import { audit } from "./controller-audit.ts";
import { startParty, test } from "./support/browser-test.ts";

const FAKE_CAMERA = "--use-fake-device-for-media-stream";
const ALLOW_CAMERA = "--use-fake-ui-for-media-stream";
/** The model shares the processor with everything else that a test run starts. */
const PATIENTLY = { timeout: 120_000 };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });

/** A phone on plain HTTP, as at home, that has picked a hero and tapped Use camera. */
async function askForCamera({ args = [], env = {}, before, ...phoneOptions } = {}) {
  const [PORT, HTTPS_PORT] = [String(await freePort()), String(await freePort())];
  const origins = { plain: `http://laptop.test:${PORT}`, secure: `https://laptop.test:${HTTPS_PORT}` };
  const party = await startParty({
    args,
    env: { PORT, HTTPS_PORT, PUBLIC_URL: origins.plain, LOG_LEVEL: "trace", ...env },
  });
  const display = await party.server.display("ws");
  const path = `/play/${display.welcome.sessionId}`;
  const phone = await party.openPhone(origins.plain + path, {
    reducedMotion: "reduce",
    ...phoneOptions,
    before: (page) => before?.(page, origins),
  });
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await expect.poll(() => display.lobby.slots).toMatchObject([{ heroId: "zip" }]);
  const [{ playerId, name }] = display.lobby.slots;
  const pagesLoadedFirst = [...party.requests];
  await button(phone, "Use camera").tap();

  const expectSameSeat = () =>
    expect.poll(() => display.lobby.slots).toMatchObject([{ playerId, name, heroId: "zip", connected: true }]);
  async function expectTouchWorks(within = phone) {
    await button(within, "Use touch").tap();
    await phone.locator("body[data-phase]:not(:has(dialog[open])) .dash-controls").waitFor();
    await button(phone, "Left").tap();
    await expect.poll(() => display.all("input:state").at(-1)).toMatchObject({ playerId, lane: -1 });
    await expectSameSeat();
  }
  return { party, display, phone, origins, path, pagesLoadedFirst, expectSameSeat, expectTouchWorks };
}

/** A figure who stands for 4 s and holds both hands up for 3. They sway, or the camera would be taken for frozen. */
async function drawnPlayerCamera() {
  const file = join(temporaryFolder(), "player.y4m");
  const player = (second) => ({ x: 160 + (second % 2), floor: 300, scale: 1, handsUp: second >= 4 });
  const shots = Array.from({ length: 7 }, (_, second) => [1, [player(second)]]);
  await filmRoom(file, 320, 320, shots, 15);
  return [FAKE_CAMERA, ALLOW_CAMERA, `--use-file-for-fake-video-capture=${file}`];
}

test("a player passes the warning with their seat and starts a race hands-free, asking no other origin", async () => {
  const scene = await askForCamera({ args: await drawnPlayerCamera() });
  const { party, display, phone, origins, path } = scene;
  expect(scene.pagesLoadedFirst.filter((url) => /pose|camera|landmarker/.test(url))).toEqual([]);
  await phone.getByText("Browsers give the camera only to secure (HTTPS) pages.").waitFor();
  await heading(phone, "A warning is coming").waitFor();
  await audit(phone, "camera warning");
  const token = await phone.evaluate((id) => localStorage.getItem(`romp:token:${id}`), display.welcome.sessionId);

  const blocked = [];
  const sockets = [];
  const sentSizes = [];
  phone.on("console", (message) => /Content.Security.Policy/.test(message.text()) && blocked.push(message.text()));
  phone.on("websocket", (socket) => {
    sockets.push(new URL(socket.url()).host);
    socket.on("framesent", ({ payload }) => sentSizes.push(payload.length));
  });
  await button(phone, "Open the secure page").tap();
  await phone.locator("#details-button").click();
  const requestsBefore = party.requests.length;
  await phone.locator("#proceed-link").click();
  await phone.getByRole("progressbar", { includeHidden: true }).waitFor({ state: "attached" });
  await expect.poll(() => phone.url()).toBe(origins.secure + path);

  await expect.poll(() => display.lobby.phase, PATIENTLY).toBe("playing");
  await scene.expectSameSeat();
  expect(display.all("lobby_update").map(({ lobby }) => lobby.slots[0]?.hint)).toContain("stand_still");
  expect(phone.workers()).toHaveLength(1);

  await phone.reload();
  await phone.getByText("Knees up!").waitFor(PATIENTLY);
  await button(phone, "Recalibrate").tap();
  await phone.getByText("Stand still", { exact: true }).and(phone.getByRole("status")).waitFor();
  await phone.getByText("Knees up!").waitFor(PATIENTLY);

  const stream = await phone.locator("video").evaluateHandle((video) => video.srcObject);
  await scene.expectTouchWorks();
  await inPhase(phone, "playing");
  expect(await stream.evaluate(({ active }) => active)).toBe(false);
  await expect.poll(() => phone.workers()).toEqual([]);

  const requests = party.requests.slice(requestsBefore).filter((url) => !/^(data|blob):/.test(url));
  expect(new Set(requests.map((url) => new URL(url).origin))).toEqual(new Set([origins.secure]));
  expect(new Set(sockets)).toEqual(new Set([new URL(origins.secure).host]));
  expect(blocked).toEqual([]);
  // Fetched once, though the page loaded twice.
  expect(requests.filter((url) => /\.(task|wasm)$/.test(url))).toHaveLength(2);
  // Thirteen landmarks would not fit in any of these messages.
  expect(Math.max(...sentSizes)).toBeLessThan(50);
  expect(party.server.output()).not.toContain(token);
  expect(party.requests.join()).not.toContain(token);
});

test("with HTTPS off, the page says why there is no camera and offers touch", async () => {
  const scene = await askForCamera({ env: { HTTPS_PORT: "off" } });
  await scene.phone.getByText("This server has HTTPS turned off").waitFor();
  await audit(scene.phone, "camera without HTTPS");
  await scene.expectTouchWorks();
});

test("a socket and a stream refused past the warning bring the way to trust the certificate, and touch with the same seat", async () => {
  // Sent to the plain port, a secure socket fails its handshake as with a refused certificate: with no reason given.
  const refuseSecureSockets = (page, { plain, secure }) =>
    page.addInitScript(
      ([from, to]) => {
        const misdirect = (Real, [url, ...rest]) => new Real(url.replace(from, to), ...rest);
        window.WebSocket = new Proxy(WebSocket, { construct: misdirect });
        window.EventSource = new Proxy(EventSource, { construct: misdirect });
      },
      [new URL(secure).host, new URL(plain).host],
    );
  const scene = await askForCamera({ ignoreHTTPSErrors: true, before: refuseSecureSockets });
  const { phone, origins, path } = scene;
  await button(phone, "Open the secure page").tap();
  const dialog = phone.getByRole("dialog", { name: "This phone needs to trust the party" });
  const certificateType = await dialog
    .getByRole("link", { name: "Get the certificate" })
    .evaluate(async ({ href }) => (await fetch(href)).headers.get("content-type"));
  expect(certificateType).toBe("application/x-x509-ca-cert");
  await audit(phone, "camera certificate");
  await scene.expectTouchWorks(dialog);
  expect(phone.url()).toBe(origins.plain + path);
});

test("a denied camera is explained, and touch keeps the seat", async () => {
  const scene = await askForCamera({ ignoreHTTPSErrors: true, args: [FAKE_CAMERA, `${ALLOW_CAMERA}=deny`] });
  await button(scene.phone, "Open the secure page").tap();
  await heading(scene.phone, "The camera is blocked").waitFor();
  await audit(scene.phone, "camera blocked");
  await scene.expectTouchWorks();
});

test("missing WebGL is explained before any download, and touch keeps the seat", async () => {
  const scene = await askForCamera({ ignoreHTTPSErrors: true, args: [FAKE_CAMERA, ALLOW_CAMERA, "--disable-3d-apis"] });
  await button(scene.phone, "Open the secure page").tap();
  await heading(scene.phone, "This browser cannot follow your moves").waitFor();
  expect(scene.party.requests.filter((url) => /\.(task|wasm)$/.test(url))).toEqual([]);
  await scene.expectTouchWorks();
});

test("a broken download can be tried again, on the page's thread where workers fail, until the camera freezes or is taken", async () => {
  const download = Promise.withResolvers();
  async function before(page) {
    await page.route("**/*.task", (route) => download.promise.then(() => route.abort()), { times: 1 });
    await page.route("**/pose-worker-*.js", (route) => route.abort());
  }
  const scene = await askForCamera({ ignoreHTTPSErrors: true, args: [FAKE_CAMERA, ALLOW_CAMERA], before });
  const { phone, display } = scene;
  await button(phone, "Open the secure page").tap();
  await phone.getByRole("progressbar").waitFor();
  await audit(phone, "camera loading");
  download.resolve();
  await heading(phone, "The download stopped").waitFor();
  await button(phone, "Try again").tap();
  // Chromium's own fake picture has nobody in it.
  await phone.getByText("Step into view").waitFor(PATIENTLY);
  await expect.poll(() => display.lobby.slots[0].hint).toBe("no_person");
  await audit(phone, "camera live");

  await phone.locator("video").evaluate((video) => video.pause());
  await phone.getByText("The camera froze").waitFor();
  await button(phone, "Restart the camera").waitFor();
  await phone.locator("video").evaluate((video) => video.play());
  await phone.getByText("Step into view").waitFor(PATIENTLY);

  await phone.locator("video").evaluate(({ srcObject }) => {
    const [track] = srcObject.getTracks();
    track.stop();
    track.dispatchEvent(new Event("ended"));
  });
  await heading(phone, "The camera stopped").waitFor();
  await expect.poll(() => display.lobby.slots[0].hint).toBe(null);
  await scene.expectTouchWorks();
});
