/** What a race costs in a process with 10, and in one with 100. */
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad, WARM_UP_MS } from "../load.ts";
import { atMost, figure, type Row } from "../row.ts";
import { coresOver, startSubject } from "../subject.ts";

async function costOf(races: number): Promise<Record<"cpuMs" | "heldKb" | "peakResidentMb", number>> {
  await using server = await startSubject("romp");
  await using load = startLoad(server.url);
  const empty = await server.vitals("collected");
  await load.run("addRaces", races, "colyseus");
  await sleep(WARM_UP_MS);
  const cores = await coresOver(server, 40_000);
  const { heldMb, peakResidentMb } = await server.vitals("collected");
  return { cpuMs: (1000 * cores) / races, heldKb: (1000 * (heldMb - empty.heldMb)) / races, peakResidentMb };
}

export async function growth(): Promise<Row[]> {
  const [few, many] = [await costOf(10), await costOf(100)];
  return [
    atMost("CPU per race with 100", many.cpuMs, 1.2 * few.cpuMs, "ms/s", `1.2× the ${figure(few.cpuMs, "")} with 10`),
    atMost(
      "Memory per race with 100",
      many.heldKb,
      1.2 * few.heldKb,
      "KB",
      `1.2× the ${figure(few.heldKb, "")} with 10`,
    ),
    atMost("Peak resident memory, 100 races", many.peakResidentMb, 230, "MB"),
  ];
}
