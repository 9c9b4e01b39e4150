import { join, resolve } from "node:path";
import { GAMES } from "@romp/shared/games/registry";
import { Command } from "commander";
import root from "../../../../package.json" with { type: "json" };
import { readSettings } from "../settings.ts";
import { addFakeCommands } from "./fakes/commands.ts";
import { addSimulateCommand } from "./simulate.ts";
import { keepHeapSmall, optimiseEarly } from "./v8-flags.ts";

const program = new Command("romp")
  .description("Serves Romp. Its settings are environment variables: see docs/settings.md.")
  .version(root.version)
  .enablePositionalOptions()
  .option("--port <port>", "the HTTP port (default: PORT, or 2567)")
  .option("--open", "open the display in your browser")
  .action(async ({ port, open }: { port?: string; open?: boolean }) => {
    keepHeapSmall();
    optimiseEarly();
    const settings = readSettings({ ...process.env, PORT: port ?? process.env.PORT });
    const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("../http/pages.ts")]);
    // The build puts the pages beside the bundle that this file becomes.
    const display = await serve(
      settings,
      builtPages(resolve(settings.PAGES_DIR ?? join(import.meta.dirname, "pages"))),
    );
    if (open) await (await import("open")).default(display);
  });

addSimulateCommand(program, async () => GAMES);
addFakeCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
