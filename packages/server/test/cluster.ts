/** Real Romp processes on a real Redis and PostgreSQL, all on loopback. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { postgresMissing } from "./postgres.ts";
import { freePort, spawnServer } from "./server-process.ts";
import { ADMIN, temporaryFolder } from "./test-server.ts";

const redisMissing = Boolean(spawnSync("redis-server", ["--version"]).error) && !process.env.CI;
if (redisMissing) console.warn("Redis is not installed, so the tests that need it are skipped.");

/** For `describe.skipIf`. Under CI nothing is skipped: starting what is missing fails instead. */
export const clusterMissing = redisMissing || postgresMissing;

export async function startRedis() {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--dir", temporaryFolder(), "--save", ""];
  let child;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    /** It comes back empty, or with what it held at the last SAVE. */
    start() {
      child = spawn("redis-server", flags);
      return new Promise((resolve, reject) => {
        child.on("error", () => reject(new Error("Redis is not installed, and CI must run the tests that need it.")));
        child.on("exit", (code) => reject(new Error(`Redis exited with ${code}.`)));
        child.stdout.on("data", (chunk) => chunk.includes("Ready to accept") && resolve());
      });
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async call(...command) {
      const client = new Redis(redis.url);
      return client.call(...command).finally(() => client.disconnect());
    },
  };
  await redis.start();
  onTestFinished(() => redis.kill());
  return redis;
}

/** `join(env)` adds a process. All of them stop when the test ends. */
export async function startCluster(postgres, spawnProcess = spawnServer) {
  const redis = await startRedis();
  const shared = { REDIS_URL: redis.url, DATABASE_URL: await postgres.createDatabase(), JWT_SECRET: "test-secret" };
  async function join(env = {}) {
    const PORT = env.PORT ?? (await freePort());
    const server = await spawnProcess({ ...shared, PORT, PUBLIC_ADDRESS: `127.0.0.1:${PORT}`, ...env });
    onTestFinished(() => server.stop("SIGKILL"));
    const get = async (path) => (await fetch(server.url + path, { headers: ADMIN })).json();
    const codes = async () => (await get("/debug")).sessions?.map(({ code }) => code).sort();
    return { ...server, get, codes, databaseUrl: shared.DATABASE_URL };
  }
  return { redis, join };
}

/**
 * Stands where a load balancer or Fly's proxy would. A connection goes to the first of `ports` that accepts it, and
 * again to `machines[id]` if the answer is `fly-replay: instance=<id>`.
 */
export async function startFront() {
  const front = { ports: [], machines: {}, replays: 0 };
  const sockets = new Set();
  const track = (socket) => sockets.add(socket.on("error", () => {})) && socket;

  async function carry(client, request, [port, ...others]) {
    if (!port) return client.destroy();
    const server = track(connect(port, "127.0.0.1"));
    if (!(await once(server, "connect").catch(() => null))) return carry(client, request, others);
    const hangUp = () => client.end();
    server.on("close", hangUp).write(request);
    client.on("close", () => server.destroy()).pipe(server);
    server.once("data", (answer) => {
      const machine = /^fly-replay: instance=(\w+)\r$/m.exec(String(answer))?.[1];
      if (!machine) {
        client.write(answer);
        return server.pipe(client);
      }
      front.replays++;
      client.unpipe(server.off("close", hangUp));
      void carry(client, request, [front.machines[machine]]);
    });
  }

  const listener = createServer((client) => {
    track(client).once("data", (request) => carry(client.pause(), request, front.ports));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    listener.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(front, { url: `http://127.0.0.1:${listener.address().port}` });
}
