/** Fifty four-player races: delay, ticks, CPU and bytes, beside the two baselines. */
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad, WARM_UP_MS } from "../load.ts";
import { atMost, figure, type Row } from "../row.ts";
import { type Door, startTimedRace, type Timing } from "../stopwatch.ts";
import { coresOver, latenessOver, type SubjectName, startSubject } from "../subject.ts";

const RACES = 50;
const WINDOW_MS = 45_000;

type Result = Timing & { cores: number; latenessMs: number; traffic: { display: number; phone: number } };

async function measure(name: SubjectName, door: Door): Promise<Result> {
  await using server = await startSubject(name);
  await using load = startLoad(server.url);
  await load.run("addRaces", RACES - 1, door, name !== "romp");
  const time = await startTimedRace(server.url, door);
  await sleep(WARM_UP_MS);
  const [timing, cores, latenessMs, traffic] = await Promise.all([
    time(WINDOW_MS),
    coresOver(server, WINDOW_MS),
    name === "romp" ? latenessOver(server, WINDOW_MS) : Number.NaN,
    load.run("traffic", WINDOW_MS),
  ]);
  return { ...timing, cores, latenessMs, traffic };
}

export async function races(): Promise<Row[]> {
  const relay = await measure("relay", "ws");
  const usual = await measure("conventional", "ws");
  const doors = { "colyseus.js": await measure("romp", "colyseus"), "/ws": await measure("romp", "ws") };
  const { cores, traffic } = doors["colyseus.js"];

  const baseline = (name: string, { p50Ms, p99Ms, cores }: Result): Row => ({
    work: `${name}: delay p50, p99; CPU`,
    measured: `${figure(p50Ms, "ms")}, ${figure(p99Ms, "ms")}; ${figure(cores, "core")}`,
  });
  const p50LimitMs = Math.min(0.1 * usual.p50Ms, 3 * relay.p50Ms);
  return [
    baseline("Bare relay", relay),
    baseline("Conventional server", usual),
    ...Object.entries(doors).flatMap(([door, { p50Ms, p99Ms, ticksPerSecond, latenessMs }]) => [
      atMost(`Delay p50, ${door}`, p50Ms, p50LimitMs, "ms", "0.1× conventional, 3× relay"),
      atMost(`Delay p99, ${door}`, p99Ms, 0.25 * usual.p99Ms, "ms", "0.25× conventional"),
      {
        work: `Ticks a second, ${door}`,
        measured: ticksPerSecond.toFixed(2),
        target: "30 ± 0.1",
        isMet: Math.abs(ticksPerSecond - 30) <= 0.1,
      },
      atMost(`Tick lateness p99, ${door}`, latenessMs, 5, "ms"),
    ]),
    atMost("CPU for 200 players, colyseus.js", cores, usual.cores, "core", "conventional"),
    { work: "CPU for 200 players, /ws", measured: figure(doors["/ws"].cores, "core") },
    atMost("Bytes to a display, per player", traffic.display / 4, 570, "B/s"),
    atMost("Bytes to a phone in a race", traffic.phone, 300, "B/s"),
  ];
}
