import { join } from "node:path";
import { expect } from "vitest";
import { inPhase, scanQrCode } from "../harness/party.ts";
import { builtPages } from "../packages/server/src/http/pages.ts";
import { startTestServer } from "../packages/server/test/test-server.ts";
import { button, SMALL } from "./display-room.ts";
import { borrowScreens, startParty, test } from "./support/browser-test.ts";
import { startWebProxy } from "./support/web-proxy.ts";

const PAGES_DIR = process.env.PAGES_DIR ?? join(import.meta.dirname, "../build/pages");
const FAKE_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
const joinLink = (page) => page.getByRole("link", { name: "Join link" }).getAttribute("href");

test.for([true, false])("everything works under a path, whether the proxy strips it: %s", async (strips) => {
  const proxy = await startWebProxy({ prefix: "/romp", strips });
  // Browsers give the camera to localhost without HTTPS.
  const base = `http://localhost:${proxy.port}/romp`;
  const party = await startParty({ env: { PUBLIC_URL: base }, args: FAKE_CAMERA });
  proxy.targetPort = party.server.port;
  const failed = [];
  const before = (page) => page.on("response", (it) => it.status() >= 400 && failed.push(it.url()));

  const display = await party.openDisplay(base, { before });
  const link = await joinLink(display);
  expect(link).toMatch(`${base}/play/`);
  await expect.poll(() => scanQrCode(display)).toBe(link);
  expect(await display.locator(".invite-address").textContent()).toBe(`localhost:${proxy.port}/romp/play`);

  const phone = await party.openPhone(`${base}/controller.html`, { before });
  await phone.getByRole("textbox").fill(await display.locator(".invite-code").textContent());
  await button(phone, "Join").tap();
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await phone.getByRole("radio", { name: "Zip", checked: true }).waitFor();
  await phone.reload();
  expect(phone.url()).toBe(link);
  await button(phone, "Ready").tap();
  await inPhase(display, "countdown");
  await Promise.all([display.close(), phone.close()]);

  const { welcome } = await party.server.display("ws");
  const filmed = await party.openPhone(welcome.joinUrl, { before });
  await filmed.getByRole("radio", { name: "Zip" }).tap();
  const loads = [/\/pose-model-/, /\/pose-runtime-/].map((file) => filmed.waitForResponse(file));
  await button(filmed, "Use camera").tap();
  await Promise.all([...loads, filmed.waitForEvent("worker")]);
  await filmed.close();
  expect(await (await fetch(`${party.server.url}/https`)).json()).toMatchObject({ touchOrigin: base });

  const httpCredentials = { username: "admin", password: "test-password" };
  const monitor = await party.openDisplay(`${base}/colyseus`, { httpCredentials });
  await monitor.getByRole("row", { name: welcome.sessionId }).waitFor();
  await monitor.close();
  expect(await joinLink(await party.openDisplay("/", { ...SMALL, before })), "at its own port").toMatch(base);
  expect([failed, proxy.strays.filter((path) => path !== "/favicon.ico")]).toEqual([[], []]);
});

async function behindProxy(options) {
  const proxy = await startWebProxy(options);
  const server = await startTestServer({ PUBLIC_URL: undefined }, { pages: builtPages(PAGES_DIR) });
  proxy.targetPort = server.port;
  const { welcome } = await server.display("ws");
  const origin = `http://party.test:${proxy.port}`;
  return { proxy, server, origin, link: `${origin}/play/${welcome.sessionId}`, screens: await borrowScreens() };
}

test("a proxy may pass Host without its port", async () => {
  const { origin, screens } = await behindProxy({ host: (asked) => asked.split(":")[0] });
  const display = await screens.openDisplay(origin, SMALL);
  const link = await joinLink(display);
  expect(link).toMatch(`${origin}/play/`);
  const phone = await screens.openPhone(link);
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await button(phone, "Ready").tap();
  await inPhase(display, "countdown");
});

test("behind a proxy that hides the Host, the page and the log name the origin and the setting", async () => {
  const { server, origin, link, screens } = await behindProxy({ host: () => "127.0.0.1:2567" });
  const advice = expect.stringMatching(`${origin}.*PUBLIC_URL.*ALLOWED_ORIGINS`);
  for (const page of [await screens.openPhone(link), await screens.openDisplay(origin, SMALL)]) {
    await expect.poll(() => page.getByRole("dialog").textContent()).toEqual(advice);
  }
  expect(server.logs.filter((line) => line.origin)).toMatchObject([{ origin, msg: advice }]);
});

test("a page that cannot connect names each cause, and blames the Wi-Fi only when offline", async () => {
  const { proxy, server, link, screens } = await behindProxy();
  proxy.passesSockets = false;
  const phone = await screens.openPhone(link, { before: (page) => page.route("**/events", (route) => route.abort()) });
  const says = (text) => expect.poll(() => phone.getByRole("dialog").textContent()).toMatch(text);
  await says(/Can't connect yet.*neither a WebSocket nor an event stream/);
  await phone.route("**/matchmake/**", (route) => route.fulfill({ status: 502, contentType: "text/html", body: "" }));
  await says("Something other than Romp answered (HTTP 502)");
  await phone.route("**/matchmake/**", (route) => route.abort());
  await says(`No answer from party.test:${proxy.port}`);
  await phone.context().setOffline(true);
  await says("Check the Wi-Fi");

  proxy.passesSockets = true;
  await phone.unrouteAll();
  await phone.context().setOffline(false);
  await phone.getByRole("radio", { name: "Zip" }).tap();
  expect(server.logs.filter((line) => line.origin)).toEqual([]);
});

test("where a proxy refuses WebSockets, a display and a phone race over plain HTTP, return, and leave", async () => {
  const { proxy, server, origin, screens } = await behindProxy();
  proxy.passesSockets = false;
  const display = await screens.openDisplay(origin, SMALL);
  const link = await joinLink(display);
  const phone = await screens.openPhone(link);
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await button(phone, "Ready").tap();
  await inPhase(display, "countdown");
  await server.advance(8100);
  await phone.reload();
  await button(phone, "Run").tap();
  const room = server.roomOf({ welcome: { sessionId: link.split("/").at(-1) } });
  const metresRun = async () => {
    await server.advance(200);
    return room.sync.frame.players[0].distance;
  };
  await expect.poll(metresRun).toBeGreaterThan(2);
  await display.locator(".race-name").waitFor();

  await button(phone, "Menu").tap();
  await button(phone, "Leave the party").tap();
  await button(phone, "Leave anyway").tap();
  await expect.poll(() => room.session.seats.filter(({ bot }) => !bot)).toEqual([]);
});

test("a handshake that stalls holds nobody up, and the next connection is a WebSocket again", async () => {
  const { proxy, link, screens } = await behindProxy();
  proxy.stallsSockets = true;
  const phone = await screens.openPhone(link);
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await phone.getByRole("radio", { name: "Zip", checked: true }).waitFor();
  proxy.stallsSockets = false;
  const socket = phone.waitForEvent("websocket").then((it) => it.waitForEvent("framereceived"));
  proxy.cut();
  await socket;
  await phone.getByRole("radio", { name: "Tuck" }).tap();
  await phone.getByRole("radio", { name: "Tuck", checked: true }).waitFor();
});
