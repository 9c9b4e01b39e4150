/** Whether saving holds a tick up, and what a crash costs. */
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { type Kill, killDuringCups } from "../../packages/server/test/kills.ts";
import { startPostgres } from "../../packages/server/test/postgres.ts";
import { startLoad, WARM_UP_MS } from "../load.ts";
import { atMost, figure, type Row } from "../row.ts";
import { latenessOver, type Subject, startSubject } from "../subject.ts";

const RACES = 50;
const WINDOW_MS = 10_000;
const KILLS = 40;

const folder = (): Disposable & { path: string } => mkdtempDisposableSync(join(tmpdir(), "romp-"));

async function counted(server: Subject, name: string): Promise<number> {
  return Number(new RegExp(`^${name} (\\d+)$`, "m").exec(await server.admin("/metrics"))?.[1]);
}

/** Beside the races, 50 lobbies each change a name twice a second, so that each is saved as often as it can be. */
export async function saving(): Promise<Row[]> {
  using data = folder();
  await using server = await startSubject("romp", { DATA_DIR: data.path });
  await using load = startLoad(server.url);
  await load.run("addRaces", RACES, "colyseus");
  const phones = await Promise.all(Array.from({ length: RACES }, async () => server.phone(await server.display())));
  await sleep(WARM_UP_MS);
  const rows = [atMost("Tick lateness p99, nothing to save", await latenessOver(server, WINDOW_MS), 5, "ms")];

  let turn = 0;
  using _renaming = setInterval(() => phones[turn++ % RACES]?.send("set_name", { name: `Ivy ${turn}` }), 500 / RACES);
  rows.push(atMost("The same, with 50 parties saved each second", await latenessOver(server, WINDOW_MS), 5, "ms"));
  using other = new DatabaseSync(join(data.path, "romp.sqlite"), { timeout: 5000 });
  other.exec("begin immediate");
  rows.push(atMost("The same, with the database locked", await latenessOver(server, WINDOW_MS), 5, "ms"));
  const failures = await counted(server, "romp_save_failures_total");
  return [...rows, { work: "Saves that the lock turned away", measured: figure(failures, "") }];
}

export async function kills(): Promise<Row[]> {
  const postgres = await startPostgres();
  await using _stopping = { [Symbol.asyncDispose]: () => postgres.stop() };
  const rows: Row[] = [];
  for (const [engine, url] of Object.entries({ SQLite: undefined, PostgreSQL: await postgres.createDatabase() })) {
    using data = folder();
    const all = await killDuringCups({ DATA_DIR: data.path, DATABASE_URL: url }, KILLS);
    const sum = (of: (kill: Kill) => number): number => all.reduce((total, kill) => total + of(kill), 0);
    const stages = Map.groupBy(all, ({ before }) => before.cup?.stage);
    const won = all.at(-1)?.after.slots.reduce((total, { score }) => total + score, 0) ?? 0;
    rows.push(
      {
        work: `${KILLS} kills on ${engine}`,
        measured: `${Array.from(stages, ([stage, { length }]) => `${length} ${stage}`).join(", ")}; ${won} points won`,
      },
      atMost(
        `Seats lost, ${engine}`,
        sum(({ seatsLost }) => seatsLost),
        0,
        "",
      ),
      atMost(
        `Points lost, ${engine}`,
        sum(({ pointsLost }) => pointsLost),
        0,
        "",
      ),
    );
  }
  return rows;
}
