import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { connect } from "node:tls";
import express from "express";
import { pino } from "pino";
import { generate } from "selfsigned";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { ManualClock } from "../../test/manual-clock.ts";
import { serveHttps } from "./serve-https.ts";

const DAY_MS = 86_400_000;

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "romp-https-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function start(overrides = {}) {
  const app = express();
  const http = createServer(app).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => void http.close());
  const logs = [];
  const options = {
    http,
    host: "127.0.0.1",
    port: 0,
    dataDir: scratch(),
    addresses: () => ["192.168.1.20"],
    clock: new ManualClock(),
    log: pino({}, { write: (line) => logs.push(JSON.parse(line).msg) }),
    ...overrides,
  };
  const https = await serveHttps(options);
  onTestFinished(() => https.close());
  app.use(https.routes);
  const httpPort = http.address().port;
  const download = () => fetch(`http://127.0.0.1:${httpPort}/https/romp.crt`);
  const info = async (host = "192.168.1.20") => {
    const [response] = await once(
      get({ host: "127.0.0.1", port: httpPort, path: "/https", headers: { host } }),
      "response",
    );
    return json(response);
  };
  return {
    ...options,
    ...https,
    httpPort,
    logs,
    info,
    download,
    root: async () => new X509Certificate(Buffer.from(await (await download()).arrayBuffer())),
    async presented() {
      // The route answers only once any renewal under way is done.
      await info();
      const socket = connect({ host: "127.0.0.1", port: https.port, rejectUnauthorized: false });
      await once(socket, "secureConnect");
      const certificate = socket.getPeerX509Certificate();
      socket.destroy();
      return certificate;
    },
  };
}

async function supply(name, folder = scratch()) {
  const pair = await generate([{ name: "commonName", value: name }], { keyType: "ec", algorithm: "sha256" });
  const files = { certFile: join(folder, "cert.pem"), keyFile: join(folder, "key.pem") };
  writeFileSync(files.certFile, pair.cert);
  writeFileSync(files.keyFile, pair.private);
  return files;
}

describe("the server's own certificate", () => {
  test("names the LAN addresses, localhost and the public host, on terms that iOS accepts", async () => {
    const server = await start({ addresses: () => ["192.168.1.20", "fd00::7"], publicUrl: "http://romp.test:2567" });
    const leaf = await server.presented();
    for (const ip of ["192.168.1.20", "fd00::7", "127.0.0.1"]) expect(leaf.checkIP(ip)).toBe(ip);
    for (const name of ["romp.test", "localhost"]) expect(leaf.checkHost(name)).toBe(name);
    expect(leaf.keyUsage).toEqual(["1.3.6.1.5.5.7.3.1"]);
    expect(leaf.signatureAlgorithm).toBe("ecdsa-with-SHA256");
    expect(leaf.validToDate - leaf.validFromDate).toBeLessThanOrEqual(825 * DAY_MS);
  });

  test("a client that installs the download gets a verified socket to the HTTP server's handler", async () => {
    const server = await start();
    new WebSocketServer({ server: server.http }).on("connection", (socket) => socket.send("hello"));
    const socket = new WebSocket(`wss://127.0.0.1:${server.port}`, { ca: (await server.root()).toString() });
    expect(String(await once(socket, "message"))).toContain("hello");
    await Promise.all([server.close(), once(socket, "close")]);
    expect(server.clock.pendingTimers).toBe(0);
  });

  test("the only key kept is private, and cannot vouch for another site", async () => {
    const server = await start();
    expect(readdirSync(server.dataDir)).toEqual(["https.pem"]);
    const file = join(server.dataDir, "https.pem");
    expect(readFileSync(file, "utf8").match(/BEGIN PRIVATE KEY/g)).toHaveLength(1);
    expect((await server.presented()).ca).toBe(false);
    if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
  });

  test("survives a restart, and the loss of the network", async () => {
    const first = await start({ addresses: () => ["192.168.1.20", "fd00::7"] });
    const again = await start({ dataDir: first.dataDir, addresses: () => ["fd00::7"] });
    expect((await again.presented()).fingerprint256).toBe((await first.presented()).fingerprint256);
  });

  test("is renewed while running when the address changes", async () => {
    let address = "192.168.1.20";
    const server = await start({ addresses: () => [address] });
    address = "10.0.0.5";
    server.clock.advance(10_000);
    const leaf = await server.presented();
    expect(leaf.checkIP("10.0.0.5")).toBe("10.0.0.5");
    expect(leaf.verify((await server.root()).publicKey)).toBe(true);
  });

  test("is renewed shortly before it expires, and no sooner", async () => {
    const server = await start();
    const first = await server.presented();
    server.clock.jump(800 * DAY_MS);
    expect((await server.presented()).fingerprint256).toBe(first.fingerprint256);
    server.clock.jump(15 * DAY_MS);
    expect((await server.presented()).validToDate - server.clock.wallMs()).toBeGreaterThan(800 * DAY_MS);
  });

  test("is replaced when its file is damaged", async () => {
    const dataDir = scratch();
    writeFileSync(join(dataDir, "https.pem"), "-----BEGIN PRIVATE KEY-----\ncut off");
    expect((await (await start({ dataDir })).presented()).checkHost("localhost")).toBe("localhost");
  });
});

describe("a page that asks", () => {
  test.each(["192.168.1.20", "[fd00::7]", "laptop.local"])("from %s is sent there, with a warning", async (host) => {
    const server = await start();
    expect(await server.info(`${host}:2567`)).toEqual({
      secureOrigin: `https://${host}:${server.port}`,
      warning: true,
      trustable: true,
      touchOrigin: `http://${host}:${server.httpPort}`,
    });
  });

  test.each([0, "off"])("is sent to an https PUBLIC_URL with no warning (port %s)", async (port) => {
    const server = await start({ port, publicUrl: "https://romp.test/" });
    expect(await server.info()).toMatchObject({ secureOrigin: "https://romp.test", warning: false });
  });

  test("learns that HTTPS is off", async () => {
    const server = await start({ port: "off" });
    expect(server.port).toBeNull();
    expect(await server.info()).toMatchObject({ secureOrigin: null });
    expect(readdirSync(server.dataDir)).toEqual([]);
  });
});

describe("a supplied certificate", () => {
  test("is served under its own name with no warning, and offers nothing to install", async () => {
    const server = await start(await supply("party.test"));
    expect((await server.presented()).subject).toBe("CN=party.test");
    expect(await server.info()).toMatchObject({ secureOrigin: `https://party.test:${server.port}`, warning: false });
    expect((await server.download()).status).toBe(404);
  });

  test("warns players when it has expired, or names nowhere that a phone can go", async () => {
    const expired = await start(await supply("party.test"));
    expired.clock.jump(400 * DAY_MS);
    expect(await expired.info()).toMatchObject({ warning: true, trustable: false });
    const local = await start(await supply("localhost"));
    expect(await local.info()).toMatchObject({ secureOrigin: `https://192.168.1.20:${local.port}`, warning: true });
  });

  test("is reloaded when its files change, but not while they are half written", async () => {
    const folder = scratch();
    const server = await start(await supply("old.test", folder));
    writeFileSync(server.certFile, "");
    server.clock.advance(30_000);
    expect((await server.presented()).subject).toBe("CN=old.test");
    expect(server.logs).toEqual(["Keeping the HTTPS certificate already in use"]);
    await supply("new.test", folder);
    server.clock.advance(10_000);
    expect((await server.presented()).subject).toBe("CN=new.test");
  });

  test("that cannot be used stops start-up, naming the setting", async () => {
    const { certFile, keyFile } = await supply("party.test");
    const other = await supply("other.test");
    await expect(start({ certFile })).rejects.toThrow("TLS_KEY_FILE is not set");
    await expect(start({ certFile: `${certFile}x`, keyFile })).rejects.toThrow(/TLS_CERT_FILE .* ENOENT/);
    await expect(start({ certFile: keyFile, keyFile })).rejects.toThrow(/TLS_CERT_FILE .* not a PEM certificate/);
    await expect(start({ certFile, keyFile: certFile })).rejects.toThrow(/TLS_KEY_FILE .* not a PEM private key/);
    await expect(start({ certFile, keyFile: other.keyFile })).rejects.toThrow(/TLS_KEY_FILE .* is not the key/);
  });
});

test("a port in use rejects with the listen error", async () => {
  const { port } = await start();
  await expect(start({ port })).rejects.toMatchObject({ code: "EADDRINUSE", port });
});
