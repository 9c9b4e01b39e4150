import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLOSE } from "@romp/shared/protocol/codes";
import { expect, onTestFinished, test } from "vitest";
import { clientsOf, DOORS } from "../../test/clients.ts";
import { startProxy } from "../../test/proxy.ts";
import { spawnServer } from "../../test/server-process.ts";
import { temporaryFolder } from "../../test/test-server.ts";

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
