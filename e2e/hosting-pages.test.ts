import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { inPhase, startServer } from "../harness/party.ts";
import { freePort } from "../packages/server/test/server-process.ts";
import { startParty, test } from "./support/browser-test.ts";
import { PAGES_DIR, startStaticHost } from "./support/static-host.ts";

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

/** Gives `ask(path, headers)`, which shows the bytes on the wire. `fetch` would decompress them. */
async function servePages() {
  const server = await startServer();
  onTestFinished(() => server.stop());
  return async (path, headers = {}) => {
    const [response] = await once(get(server.url + path, { headers }), "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
}

const assets = (pattern) =>
  readdirSync(join(PAGES_DIR, "assets"))
    .filter((name) => pattern.test(name))
    .map((name) => `/assets/${name}`);

test("pages, scripts and the model come compressed, in the best way that the browser accepts", async () => {
  const ask = await servePages();
  const model = assets(/^(pose-.*\.(task|wasm)|room-landmarker-.*\.tflite)$/);
  expect(model).toHaveLength(3);
  for (const path of ["/", "/play/any", ...assets(/^(display|controller)-.*\.(js|css)$/), ...model]) {
    const plain = await ask(path);
    expect(plain.headers["content-encoding"]).toBeUndefined();
    // Over plain HTTP, browsers do not offer Brotli.
    for (const [offered, chosen] of Object.entries({ "gzip, deflate": "gzip", "gzip, deflate, br, zstd": "br" })) {
      const { headers, body } = await ask(path, { "accept-encoding": offered });
      expect(headers, path).toMatchObject({ "content-encoding": chosen, vary: "Accept-Encoding" });
      expect(headers["content-type"].toLowerCase(), path).toBe(plain.headers["content-type"].toLowerCase());
      expect(body.length).toBeLessThan(plain.body.length);
      expect(DECODERS[chosen](body).equals(plain.body), path).toBe(true);
    }
  }
});

test("files named by their content are kept for a year, and pages are checked on every visit", async () => {
  const ask = await servePages();
  const accepting = { "accept-encoding": "gzip" };
  for (const path of assets(/(?<!\.br|\.gz)$/)) {
    expect(path).toMatch(/-[\w-]{8}(\.[a-z]{2})?\.\w+$/);
    expect((await ask(path, accepting)).headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  }
  for (const path of ["/", "/watch/any", "/play", "/play/any"]) {
    const { headers } = await ask(path, accepting);
    expect(headers["cache-control"]).toBe("no-cache");
    expect((await ask(path, { ...accepting, "if-none-match": headers.etag })).status).toBe(304);
  }
  const missing = await ask("/assets/display-00000000.js");
  expect([missing.status, missing.headers["cache-control"]]).toEqual([404, undefined]);
});

test("pages on a static host play on the server that they name, but only from an allowed origin", async () => {
  const PORT = String(await freePort());
  const serverUrl = `http://server.test:${PORT}`;
  const hostPort = await startStaticHost(serverUrl);
  const pagesUrl = `http://pages.test:${hostPort}`;
  const party = await startParty({ env: { PORT, PUBLIC_URL: "", ALLOWED_ORIGINS: pagesUrl } });

  const display = await party.openDisplay(pagesUrl, { viewport: { width: 800, height: 450 } });
  const link = await display.getByRole("link", { name: "Join link" }).getAttribute("href");
  expect(link).toMatch(`${pagesUrl}/play/`);
  const code = await display.locator(".invite-code").textContent();
  async function typeCode(origin) {
    const phone = await party.openPhone(`${origin}/play`);
    await phone.getByRole("textbox").fill(code);
    await phone.getByRole("button", { name: "Join" }).tap();
    return phone;
  }

  const stranger = await typeCode(`http://elsewhere.test:${hostPort}`);
  await stranger.getByText(/refuses pages from http:..elsewhere.test.*ALLOWED_ORIGINS/).waitFor();
  await stranger.goto(link.replace("pages.test", "elsewhere.test"));
  await stranger.getByRole("dialog").getByText("ALLOWED_ORIGINS").waitFor();
  await stranger.close();
  const phone = await typeCode(pagesUrl);
  await phone.getByRole("radio", { name: "Zip" }).tap();
  await phone.getByRole("button", { name: "Ready", exact: true }).tap();
  await inPhase(display, "playing");
  expect(phone.url()).toBe(link);
  const seats = expect.arrayContaining([expect.objectContaining({ bot: null, connected: true })]);
  expect(await party.sessions()).toMatchObject([{ code, seats }]);
  const askedOfServer = party.requests.filter((url) => url.startsWith(serverUrl));
  expect(askedOfServer.filter((url) => !/\/(matchmake\/|sessions\/|games$|health$)/.test(url))).toEqual([]);
});
