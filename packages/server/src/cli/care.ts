/** The commands for looking after a server. Each takes the server's own settings from the environment. */
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import type { Command } from "commander";
import { systemClock } from "../clock.ts";
import { readSettings } from "../settings.ts";
import type { Counts } from "../storage/backup/backup-file.ts";

function describe(counts: Counts): string {
  const parts = Object.entries(counts).map(([table, rows]) => `${table.replaceAll("_", " ")}: ${rows}`);
  return parts.join(", ") || "it is empty";
}

export function addCareCommands(program: Command): void {
  program
    .command("backup")
    .description("write all that Romp has stored into one file, even while it runs")
    .argument("<file>", "a new file, or an earlier backup to replace")
    .action(async (file: string) => {
      const settings = readSettings(process.env);
      const { backUp } = await import("../storage/backup/back-up.ts");
      const counts = await backUp(settings, resolve(file), systemClock.wallMs());
      console.log(`Backed up to ${resolve(file)} (${describe(counts)}).`);
    });

  program
    .command("restore")
    .description("put a backup into the database, SQLite or PostgreSQL, while Romp is stopped")
    .argument("<file>", "a file that `romp backup` wrote")
    .option("--replace", "replace what the database holds now, keeping a copy in DATA_DIR")
    .action(async (file: string, { replace = false }: { replace?: boolean }) => {
      const settings = readSettings(process.env);
      const { restore } = await import("../storage/backup/restore.ts");
      const options = { replace, wallMs: systemClock.wallMs() };
      const { madeAt, counts, orphans, kept } = await restore(settings, resolve(file), options);
      console.log(`Restored the backup of ${madeAt} (${describe(counts)}).`);
      if (orphans > 0) console.log(`Rows left out, since what they belonged to had been deleted: ${orphans}.`);
      if (kept) console.log(`What was there before is kept in ${kept}`);
      if (settings.DATABASE_URL) console.log("Restart any Romp that was left running on this database.");
    });

  program
    .command("doctor")
    .description("say what stands between the phones and this computer, and change nothing")
    .option("--port <port>", "the HTTP port, as given to `romp` (default: PORT, or 2567)")
    .action(async ({ port }: { port?: string }) => {
      const { examine, report } = await import("./doctor/doctor.ts");
      const environment = { ...process.env, PORT: port ?? program.opts().port ?? process.env.PORT };
      const findings = await examine(environment, networkInterfaces(), systemClock.wallMs());
      console.log(report(findings));
      if (findings.some(({ verdict }) => verdict === "problem")) process.exitCode = 1;
    });
}
