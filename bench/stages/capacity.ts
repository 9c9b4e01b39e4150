/** Adds races to one process until its ticks are a whole tick late. */
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad } from "../load.ts";
import { figure, type Row } from "../row.ts";
import { coresOver, latenessOver, startSubject } from "../subject.ts";

const STEP = 50;
const WINDOW_MS = 20_000;
const TICK_MS = 1000 / 30;

export async function capacity(): Promise<Row[]> {
  await using server = await startSubject("romp");
  await using load = startLoad(server.url);
  let measured = `under ${STEP}`;
  for (let races = STEP; ; races += STEP) {
    await load.run("addRaces", STEP, "colyseus");
    await sleep(6000);
    const [latenessMs, cores, loadCores] = await Promise.all([
      latenessOver(server, WINDOW_MS),
      coresOver(server, WINDOW_MS),
      load.run("cores", WINDOW_MS),
    ]);
    const state = `lateness p99 ${figure(latenessMs, "ms")}, ${figure(cores, "core")}`;
    console.error(`  ${races} races: ${state}; the load takes ${figure(loadCores, "core")}`);
    if (latenessMs > TICK_MS) break;
    measured = `${races} (${state})`;
    if (loadCores < 0.9) continue;
    measured = `at least ${measured}; the load has filled its core`;
    break;
  }
  return [{ work: "Most races in one process", measured }];
}
