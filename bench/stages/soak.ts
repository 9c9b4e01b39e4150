/** Ten minutes of 50 races and their rematches, with players dropping and returning throughout. */
import { setTimeout as sleep } from "node:timers/promises";
import { startLoad } from "../load.ts";
import { figure, type Row } from "../row.ts";
import { latenessOver, startSubject } from "../subject.ts";

const SOAK_MS = 10 * 60_000;

export async function soak(): Promise<Row[]> {
  await using server = await startSubject("romp");
  await using load = startLoad(server.url);
  await load.run("addRaces", 50, "colyseus");
  const [{ drops, returns, openDisplays }, latenessMs, ...weights] = await Promise.all([
    load.run("churn", SOAK_MS),
    latenessOver(server, SOAK_MS),
    ...[0.2, 0.6, 1].map((share) => sleep(share * SOAK_MS).then(() => server.vitals("collected"))),
  ]);
  const count = (pattern: RegExp): number => server.output().match(pattern)?.length ?? 0;
  return [
    { work: "Soak: seats regained", measured: `${returns} of ${drops}`, target: "all", isMet: returns === drops },
    {
      work: "Soak: races started; parties alive; errors",
      measured: `${count(/Started dash/g)}; ${openDisplays} of 50; ${count(/"level":(50|60|"error"|"fatal")/g)}`,
    },
    { work: "Soak: tick lateness p99", measured: figure(latenessMs, "ms") },
    {
      work: "Soak: memory held at 2, 6, 10 min",
      measured: weights.map(({ heldMb }) => figure(heldMb, "MB")).join(", "),
    },
    { work: "Soak: peak resident memory", measured: figure((await server.vitals()).peakResidentMb, "MB") },
  ];
}
