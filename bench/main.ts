/** Builds Romp, measures it, and prints one table. docs/performance.md gives the method. */
import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { type Row, table } from "./row.ts";
import { audience } from "./stages/audience.ts";
import { capacity } from "./stages/capacity.ts";
import { firstLoad } from "./stages/first-load.ts";
import { growth } from "./stages/growth.ts";
import { island } from "./stages/island.ts";
import { leftovers } from "./stages/leftovers.ts";
import { races } from "./stages/races.ts";
import { kills, saving } from "./stages/saving.ts";
import { soak } from "./stages/soak.ts";

const TARGETS = { races, island, growth, audience, saving, "first-load": firstLoad };
const STAGES = { ...TARGETS, leftovers, capacity, soak, kills };

const [names] = new Command("npm run bench --")
  .addArgument(new Argument("[stage...]").choices(Object.keys(STAGES)).default(Object.keys(TARGETS)))
  .parse().processedArgs as [(keyof typeof STAGES)[]];

const rows: Row[] = [];
for (const name of names) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await STAGES[name]()));
}
console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, loopback\n\n${table(rows)}`);
