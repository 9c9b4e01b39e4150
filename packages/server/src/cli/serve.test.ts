import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLOSE } from "@romp/shared/protocol/codes";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientsOf, DOORS } from "../../test/clients.ts";
import { startProxy } from "../../test/proxy.ts";
import { spawnServer } from "../../test/server-process.ts";
import { temporaryFolder } from "../../test/test-server.ts";
import { readSettings } from "../settings.ts";
import { openLog } from "./serve.ts";

async function start(env) {
  const server = await spawnServer(env);
  onTestFinished(() => server.stop());
  return server;
}

test("start-up prints the addresses, and where the monitor's password is kept for next time", async () => {
  const env = { DATA_DIR: temporaryFolder(), ADMIN_PASSWORD: "", LOG_PRETTY: "true", PUBLIC_URL: "http://romp.test" };
  const file = join(env.DATA_DIR, "admin-password");
  const first = await start(env);
  const password = readFileSync(file, "utf8").trim();
  await first.stop();
  for (const line of [`Display  ${first.url}/`, "Phones   http://romp.test/play", `${first.url}/colyseus`, file]) {
    expect(first.output()).toContain(line);
  }
  expect(first.output()).not.toContain(password);
  const { url } = await start(env);
  expect(
    (await fetch(`${url}/debug`, { headers: { authorization: `Basic ${btoa(`admin:${password}`)}` } })).status,
  ).toBe(200);
});

test("a port in use gets one clear line", async () => {
  const { port } = await start();
  await expect(spawnServer({ PORT: String(port), LOG_LEVEL: "warn" })).rejects.toThrow(
    new Error(
      `The server exited with 1:\nPort ${port} is already in use. Stop what is using it, or set PORT to another.`,
    ),
  );
});

test("on SIGTERM everyone is told and it exits 0, even with a phone that cannot answer", async () => {
  const server = await start();
  const wifi = await startProxy(server.port);
  onTestFinished(() => wifi.close());
  const display = await server.display("colyseus");
  const clients = [
    display,
    await server.socket(),
    ...(await Promise.all(DOORS.map((door) => server.phone(display, door)))),
  ];
  await clientsOf(wifi.url).phone(display);
  wifi.stall();
  expect(await server.stop()).toBe(0);
  for (const { closed } of clients) expect(await closed).toBe(CLOSE.serverStopping);
  for (const line of server.output().split("\n")) expect(JSON.parse(line).level).toBeLessThan(40);
});

test("an unused seat reservation does not keep the database open at SIGTERM", async () => {
  const DATA_DIR = temporaryFolder();
  const server = await start({ DATA_DIR });
  const { sessionId } = (await server.display()).welcome;
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  expect((await fetch(`${server.url}/matchmake/joinById/${sessionId}`, request)).status).toBe(200);
  // SQLite removes its log only when it is closed.
  const log = join(DATA_DIR, "romp.sqlite-wal");
  expect(existsSync(log)).toBe(true);
  expect(await server.stop()).toBe(0);
  expect(existsSync(log)).toBe(false);
});

test("a library's warning reaches the log as a line of it", () => {
  const { warn } = console;
  onTestFinished(() => Object.assign(console, { warn }));
  const log = openLog(readSettings({ DATA_DIR: temporaryFolder() }));
  const logged = vi.spyOn(log, "warn").mockImplementation(() => {});
  console.warn("buffer overflow at", 80);
  expect(logged).toHaveBeenCalledWith("buffer overflow at 80");
});
