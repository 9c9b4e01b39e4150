import { join, resolve } from "node:path";
import { Command } from "commander";
import root from "../../../../package.json" with { type: "json" };
import { readSettings } from "../settings.ts";
import { addCareCommands } from "./care.ts";
import { addFakeCommands } from "./fakes/commands.ts";
import { addMakingCommands, gamesIn } from "./making.ts";
import { addSimulateCommand } from "./simulate.ts";
import { keepHeapSmall, optimiseEarly } from "./v8-flags.ts";

const program = new Command("romp")
  .description("Serves Romp. Its settings are environment variables: see docs/settings.md.")
  .version(root.version)
  .enablePositionalOptions()
  .option("--port <port>", "the HTTP port (default: PORT, or 2567)")
  .option("--open", "open the display in your browser")
  .option("--games <dir>", "also offer each game in this folder, and follow its edits (default: GAMES_DIR)")
  .option("--dev", "serve /dev, a display beside several phones. --open then opens that")
  .action(async ({ port, open, games, dev }: { port?: string; open?: boolean; games?: string; dev?: boolean }) => {
    keepHeapSmall();
    optimiseEarly();
    const { PORT, GAMES_DIR, DEV_PAGE } = process.env;
    const flags = { PORT: port ?? PORT, GAMES_DIR: games ?? GAMES_DIR, DEV_PAGE: dev ? "true" : DEV_PAGE };
    const settings = readSettings({ ...process.env, ...flags });
    const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("../http/pages.ts")]);
    // The build puts the pages beside the bundle that this file becomes.
    const display = await serve(
      settings,
      builtPages(resolve(settings.PAGES_DIR ?? join(import.meta.dirname, "pages"))),
      port !== undefined,
    );
    if (open) await (await import("open")).default(settings.DEV_PAGE ? `${display}dev` : display);
  });

program
  .command("reset-password <email>")
  .description("give an account the password on standard input, and end its sign-ins")
  .action(async (email: string) =>
    (await import("./reset-password.ts")).resetPassword(email, readSettings(process.env)),
  );

addCareCommands(program);
addMakingCommands(program, join(import.meta.dirname, ".."));
addSimulateCommand(program, gamesIn);
addFakeCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
