import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clusterMissing, startRedis } from "../../../test/cluster.ts";
import { newStore, onEachEngine } from "../../../test/databases.ts";
import { freePort } from "../../../test/server-process.ts";
import { startTestServer, temporaryFolder } from "../../../test/test-server.ts";
import { ownCertificate } from "../../network/own-certificate.ts";
import { readSettings } from "../../settings.ts";
import { checkAddresses } from "./addresses.ts";
import { checkRedis } from "./data.ts";
import { examine, report } from "./doctor.ts";

const NOW_MS = Date.UTC(2030, 0, 1);
const DAY_MS = 86_400_000;
const WIFI = { wlan0: "192.168.1.20" };

const machine = (addresses) =>
  Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [name, [{ address, family: "IPv4", internal: false }]]),
  );

async function doctor(env = {}, wallMs = NOW_MS) {
  const local = { HOST: "127.0.0.1", PORT: "0", HTTPS_PORT: "0", PUBLIC_URL: "http://romp.test" };
  const findings = await examine({ ...local, DATA_DIR: temporaryFolder(), ...env }, machine(WIFI), wallMs);
  return { text: report(findings), problems: findings.filter(({ verdict }) => verdict === "problem") };
}

const only = (says, cure = /./) => [
  { verdict: "problem", says: expect.stringMatching(says), cure: expect.stringMatching(cure) },
];

test.each([
  [{}, { ...WIFI, docker0: "172.17.0.1" }, "ok", "sent to http://192.168.1.20:2567/play (wlan0)."],
  [{}, { ...WIFI, eth0: "10.0.0.5" }, "note", "also at 10.0.0.5 (eth0)"],
  [{}, { ...WIFI, utun3: "10.8.0.2" }, "ok note", "A VPN seems to be on (utun3)"],
  [{}, { wlan0: "169.254.3.4" }, "problem", "no address on any network"],
  [{}, { docker0: "172.17.0.1" }, "problem", "belongs to a VPN or a virtual network"],
  [{ HOST: "localhost" }, WIFI, "problem", "only this computer can reach"],
  [{ PUBLIC_URL: "http://localhost:2567" }, WIFI, "problem", "means the phone itself"],
  [{ PUBLIC_URL: "http://192.168.1.20:2567" }, WIFI, "ok", "sends phones to http://192.168.1.20:2567/play."],
  [{ PUBLIC_URL: "http://192.168.1.99:2567" }, WIFI, "note", "not an address of this computer"],
  [{ PUBLIC_URL: "http://192.168.1.20" }, WIFI, "note", "but PORT is 2567"],
  [{ PUBLIC_URL: "http://192.168.1.20:2567", HOST: "127.0.0.1" }, WIFI, "problem", "listens only at 127.0.0.1"],
  [{ PUBLIC_URL: "https://romp.example.com", HOST: "127.0.0.1" }, {}, "ok", "was not tried"],
])("the addresses, with %j on %j: %s", (env, addresses, verdicts, says) => {
  const findings = checkAddresses(readSettings(env), machine(addresses));
  expect(findings.map(({ verdict }) => verdict).join(" ")).toBe(verdicts);
  expect(findings.at(-1).says).toContain(says);
});

test("a new machine has no problem, and nothing is made on it", async () => {
  const DATA_DIR = join(temporaryFolder(), "not/yet");
  const { problems, text } = await doctor({ DATA_DIR });
  expect(problems).toEqual([]);
  expect(text).toMatch(/Nothing here stands in the way.*firewall/s);
  expect(existsSync(join(DATA_DIR, ".."))).toBe(false);
});

test("a port is told apart as this Romp's, another Romp's or another program's", async () => {
  const DATA_DIR = temporaryFolder();
  const server = await startTestServer({ DATA_DIR, HTTPS_PORT: "0" });
  const ports = { PORT: String(server.port), HTTPS_PORT: String(server.httpsPort) };
  const own = await doctor({ DATA_DIR, ...ports });
  expect(own.problems).toEqual([]);
  for (const port of Object.values(ports)) expect(own.text).toContain(`Romp is running on port ${port}.`);
  expect((await doctor({ PORT: ports.PORT })).problems).toEqual(only(/A Romp with other data/, /DATA_DIR/));
  expect((await doctor({ DATA_DIR, PORT: String(await freePort()) })).problems).toEqual(only(/another port/, /--port/));

  const other = createServer((_, response) => response.end('{"ok":true}')).listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  for (const name of ["PORT", "HTTPS_PORT"]) {
    const { problems } = await doctor({ [name]: String(other.address().port) });
    expect(problems).toEqual(only(/Another program/, `set ${name} to another`));
  }
});

test("bad settings, one port for two jobs and a file for a folder each say their cure", async () => {
  expect((await doctor({ PORT: "eighty" })).problems).toEqual(only(/^PORT must be a whole number/));
  const port = String(await freePort());
  expect((await doctor({ PORT: port, HTTPS_PORT: port })).problems).toEqual(only(/also Romp's own HTTPS port/));
  const { problems } = await doctor({ DATA_DIR: join(import.meta.filename, "data") });
  expect(problems).toEqual(only(/is not a folder/, /DATA_DIR/));
});

test("a supplied certificate is checked for its key, its dates and its name", async () => {
  const folder = temporaryFolder();
  const { keyPem, chainPem } = await ownCertificate(folder, ["romp.test"], NOW_MS);
  const pair = { TLS_CERT_FILE: join(folder, "cert.pem"), TLS_KEY_FILE: join(folder, "key.pem") };
  writeFileSync(pair.TLS_CERT_FILE, chainPem);
  expect((await doctor(pair)).problems).toEqual(only(/TLS_KEY_FILE.*cannot be read/));
  writeFileSync(pair.TLS_KEY_FILE, keyPem);
  expect((await doctor(pair)).problems).toEqual([]);
  expect((await doctor({ ...pair, PUBLIC_URL: "https://other.test" })).text).toContain("may warn about other.test");
  expect((await doctor(pair, NOW_MS + 810 * DAY_MS)).text).toContain("Renew it soon");
  expect((await doctor(pair, NOW_MS + 900 * DAY_MS)).problems).toEqual(only(/valid only from/, /Renew/));
});

onEachEngine(({ engine, createStore }) => {
  test("a new, an older and a newer database are each named as such, and left so", async () => {
    const store = await createStore();
    const env = { DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl };
    expect((await doctor(env)).text).toContain("database is new");
    await store.run(readFileSync(new URL(`../../../test/formats/001.${engine}.sql`, import.meta.url), "utf8"));
    await doctor(env);
    expect((await doctor(env)).text).toContain("will be upgraded");
    await (await store.open()).destroy();
    expect((await doctor(env)).text).toContain("is up to date");
    await store.run("insert into kysely_migration values ('999-future', '2099')");
    expect((await doctor(env)).problems).toEqual(only(/newer version/, /^Upgrade Romp/));
    expect(readdirSync(store.dataDir)).toEqual(engine === "sqlite" ? ["romp.sqlite"] : []);
  });

  test.runIf(engine === "postgres")("a read-only database is a problem", async () => {
    const store = await createStore();
    await store.open();
    await store.run(`alter database ${store.databaseUrl.split("/").at(-1)} set default_transaction_read_only = on`);
    expect((await doctor({ DATABASE_URL: store.databaseUrl })).problems).toEqual(only(/read-only/));
  });
});

test("a database that is damaged or out of reach is a problem, and its password is not shown", async () => {
  const store = newStore();
  writeFileSync(store.file, "Not a database. ".repeat(100));
  expect((await doctor({ DATA_DIR: store.dataDir })).problems).toEqual(only(/not a database/, /romp restore/));
  const { problems, text } = await doctor({ DATABASE_URL: `postgres://a:hunter2@127.0.0.1:${await freePort()}/romp` });
  expect(problems).toEqual(only(/ECONNREFUSED/, /PostgreSQL is running/));
  expect(text).not.toContain("hunter2");
});

test.skipIf(clusterMissing)("Redis is asked whether it is there", { tags: "database" }, async () => {
  const redis = await startRedis();
  expect((await checkRedis(redis.url)).verdict).toBe("ok");
  await redis.kill();
  expect([await checkRedis(redis.url)]).toEqual(only(/ECONNREFUSED/, /REDIS_URL/));
});
