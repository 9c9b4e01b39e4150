/** The commands for a game's maker. */
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import type { Game } from "@romp/shared/games/game";
import { GAMES } from "@romp/shared/games/registry";
import type { Command } from "commander";
import { writeNewGame } from "../outside/new-game.ts";

/** The built-in games and those in `path`, if one is given. Any that fail to load are named on stderr. */
export async function gamesIn(path?: string): Promise<readonly Game[]> {
  if (!path) return GAMES;
  const { describeFailure, GamesFolder } = await import("../outside/games-folder.ts");
  const folder = await GamesFolder.open(path);
  for (const failure of folder.failures) console.error(describeFailure(failure));
  return [...GAMES, ...folder.games];
}

/** As this very command was typed. */
function commandName(): string {
  if (process.env.npm_lifecycle_event === "romp") return "npm run romp --";
  return process.env.npm_command === "exec" ? "npx romp" : "romp";
}

export function addMakingCommands(program: Command, rompRoot: string): void {
  program
    .command("new")
    .description("write a small working game into a new folder")
    .argument("<name>", "the game's id, and the folder's name")
    .action((name: string) => {
      writeNewGame(name, process.cwd(), rompRoot);
      const romp = commandName();
      console.log(
        [
          `Made ${name}/. Begin with ${name}/rules.ts.\n`,
          `  Play it as you edit   ${romp} --games . --dev --open`,
          `  See who wins          ${romp} simulate ${name} --games .`,
          `  Run its test          ${romp} test ${name}`,
        ].join("\n"),
      );
    });

  program
    .command("test")
    .description("run a game's tests with `node --test`, on a Node that reads TypeScript")
    .argument("[folder]", "the game's folder", ".")
    .action((cwd: string) => {
      const files = globSync("**/*.test.{ts,js}", { cwd, exclude: ["**/node_modules"] });
      if (files.length === 0) throw new Error(`There is no *.test.ts in ${cwd}.`);
      process.exitCode = spawnSync(process.execPath, ["--test", ...files], { cwd, stdio: "inherit" }).status ?? 1;
    });
}
