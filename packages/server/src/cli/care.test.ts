import { execFile } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { register } from "../../test/islands.ts";
import { SOURCE_ENTRY, spawnServer } from "../../test/server-process.ts";
import { temporaryFolder } from "../../test/test-server.ts";

const LOCAL = { HOST: "127.0.0.1", HTTPS_PORT: "off", PUBLIC_URL: "http://romp.test" };

function romp(DATA_DIR, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [SOURCE_ENTRY, ...args], { env: { ...LOCAL, DATA_DIR } }, (error, stdout, stderr) =>
      resolve(`${error?.code ?? 0}: ${stdout}${stderr}`),
    );
  });
}

test("the commands work beside a running server, and their exit codes tell the truth", async () => {
  const [running, fresh] = [temporaryFolder(), temporaryFolder()];
  const file = join(temporaryFolder(), "my island.backup");
  const server = await spawnServer({ DATA_DIR: running });
  onTestFinished(() => server.stop());
  await register(server);
  const port = ["--port", String(server.port)];

  expect(await romp(running, "backup", file)).toBe(`0: Backed up to ${file} (accounts: 1).\n`);
  expect(await romp(running, "restore", file, "--replace")).toMatch(`1: Romp is running (process ${server.pid} `);
  expect(await romp(fresh, "restore", file)).toMatch(/^0: Restored the backup of .* \(accounts: 1\)/);
  expect(await romp(running, "doctor", ...port)).toMatch(/^0: .*Romp is running on port/s);
  expect(await romp(fresh, "doctor", ...port)).toMatch(/^1: .*1 problem stands in the way/s);
  expect(await romp(fresh, ...port)).toMatch(/^1: .*already in use. Stop what is using it, or set --port to another/);
});
