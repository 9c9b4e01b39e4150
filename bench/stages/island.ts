/** Fifty players running in one clearing. */
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad } from "../load.ts";
import { atMost, figure, type Row } from "../row.ts";
import { coresOver, startSubject } from "../subject.ts";

const WINDOW_MS = 20_000;

export async function island(): Promise<Row[]> {
  await using server = await startSubject("romp");
  await using load = startLoad(server.url);
  const empty = await server.vitals("collected");
  await load.run("addIsland", 50);
  await sleep(3000);
  const [{ display, phone }, cores] = await Promise.all([load.run("traffic", WINDOW_MS), coresOver(server, WINDOW_MS)]);
  const one = await server.vitals("collected");
  // The first also pays for compiling accounts, storage and the game, which a process does once.
  await load.run("addIsland", 50);
  await sleep(WINDOW_MS);
  const two = await server.vitals("collected");
  return [
    atMost("Island of 50: bytes per client", Math.max(display, phone), 6600, "B/s"),
    atMost("Island of 50: memory of the room", two.heldMb - one.heldMb, 5, "MB"),
    { work: "Island of 50: the first, with compiled code", measured: figure(one.heldMb - empty.heldMb, "MB") },
    { work: "Island of 50: CPU", measured: figure(cores, "core") },
  ];
}
