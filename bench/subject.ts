/** A server under measurement, in a process of its own. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, spawnServer } from "../packages/server/test/server-process.ts";

const ENTRIES = {
  romp: "../build/romp.js",
  relay: "baselines/relay.ts",
  conventional: "baselines/conventional.ts",
};
const ADMIN = { headers: { authorization: `Basic ${btoa("admin:test-password")}` } };

export type SubjectName = keyof typeof ENTRIES;
type Vitals = Record<"atMs" | "cpuMs" | "peakResidentMb" | "heldMb" | "timers", number>;

export type Subject = Awaited<ReturnType<typeof spawnServer>> &
  AsyncDisposable & {
    /** With "collected", after a full garbage collection. */
    vitals(when?: "collected"): Promise<Vitals>;
    /** The body of one of Romp's admin routes. */
    admin(path: string): Promise<string>;
  };

/** Romp keeps its default settings, HTTPS included, but for the caps that one address would soon reach. */
export async function startSubject(name: SubjectName, settings: NodeJS.ProcessEnv = {}): Promise<Subject> {
  const vitalsPort = await freePort();
  const env = {
    NODE_OPTIONS: `--expose-gc --import ${import.meta.resolve("./vitals.js")}`,
    VITALS_PORT: String(vitalsPort),
    HTTPS_PORT: "0",
    MAX_SESSIONS_PER_IP: "1000",
    ...settings,
  };
  const server = await spawnServer(env, join(import.meta.dirname, ENTRIES[name]));
  return {
    ...server,
    vitals: async (when) => (await fetch(`http://127.0.0.1:${vitalsPort}/${when ?? ""}`)).json() as Promise<Vitals>,
    admin: async (path) => (await fetch(server.url + path, ADMIN)).text(),
    [Symbol.asyncDispose]: async () => void (await server.stop()),
  };
}

/** The cores that the server keeps busy over the next `ms`. */
export async function coresOver(subject: Subject, ms: number): Promise<number> {
  const before = await subject.vitals();
  await sleep(ms);
  const after = await subject.vitals();
  return (after.cpuMs - before.cpuMs) / (after.atMs - before.atMs);
}

/** The p99 of tick lateness over the next `ms`, as the upper edge of its bucket in /metrics. */
export async function latenessOver(romp: Subject, ms: number): Promise<number> {
  const buckets = async (): Promise<{ edgeMs: number; count: number }[]> =>
    [...(await romp.admin("/metrics")).matchAll(/^romp_tick_lateness_seconds_bucket\{le="(.+)"\} (\d+)$/gm)].map(
      ([, edge, count]) => ({ edgeMs: 1000 * (Number(edge) || Infinity), count: Number(count) }),
    );
  const before = await buckets();
  await sleep(ms);
  const during = (await buckets()).map(({ edgeMs, count }, index) => ({
    edgeMs,
    count: count - (before[index]?.count ?? 0),
  }));
  return during.find(({ count }) => count >= 0.99 * (during.at(-1)?.count ?? 0))?.edgeMs ?? Infinity;
}
