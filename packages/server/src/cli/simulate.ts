import type { Game } from "@romp/shared/games/game";
import { PLAYER_STYLES, type PlayerStyle, Rehearsal } from "@romp/shared/kit/rehearsal";
import { type Outcome, simulate, winShares } from "@romp/shared/kit/simulate";
import { type Command, InvalidArgumentError } from "commander";

interface Options {
  players?: PlayerStyle[];
  seeds: number;
  late: number;
  gentle?: boolean;
  json?: boolean;
  games?: string;
}

const USUAL_PLAYERS: readonly PlayerStyle[] = ["hard", "easy", "idle", "masher"];

function stylesOf(list: string): PlayerStyle[] {
  return list.split(",").map((typed) => {
    const style = PLAYER_STYLES.find((known) => known === typed.trim().toLowerCase());
    if (!style) throw new InvalidArgumentError(`"${typed}" is not one of ${PLAYER_STYLES.join(", ")}.`);
    return style;
  });
}

const wholeNumber =
  (least: number, most: number) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

function usualPlayers({ minPlayers = 1, maxPlayers }: Game): PlayerStyle[] {
  const length = Math.min(maxPlayers, Math.max(minPlayers, USUAL_PLAYERS.length));
  return Array.from({ length }, (_, seat) => USUAL_PLAYERS[seat] ?? "normal");
}

function summary(game: Game, players: readonly PlayerStyle[], outcomes: readonly Outcome[]): string {
  const seconds = outcomes.map((outcome) => outcome.seconds).sort((one, other) => one - other);
  const percent = (share: number): string => `${Math.round(100 * share)}%`.padStart(7);
  const rows = winShares(outcomes).map((share, seat) => {
    const alone = outcomes.filter(({ places }) => places.every((place, other) => (place === 1) === (other === seat)));
    const meanPlace = outcomes.reduce((sum, { places }) => sum + (places[seat] ?? 0), 0) / outcomes.length;
    const player = `${seat + 1} ${players[seat]}`.padEnd(10);
    return `${player}${percent(share)}${percent(alone.length / outcomes.length)}${meanPlace.toFixed(2).padStart(12)}`;
  });
  return [
    `${game.id}, ${outcomes.length} seeds: ${seconds[0]} to ${seconds.at(-1)} s, median ${seconds[seconds.length >> 1]} s`,
    "player       wins  alone  mean place",
    ...rows,
  ].join("\n");
}

/** Plays every seed, even after one has thrown, and then fails with the first exception. */
function playSeeds(game: Game, { players = usualPlayers(game), seeds, late: lateMs, gentle, json }: Options): void {
  // A cast that cannot play at all is refused once, and not for every seed.
  new Rehearsal(game, { players });
  const outcomes: Outcome[] = [];
  const failures: { seed: number; error: unknown }[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    try {
      outcomes.push(simulate(game, { players, seed, lateMs, gentle }));
      if (json) console.log(JSON.stringify(outcomes.at(-1)));
    } catch (error) {
      failures.push({ seed, error });
    }
  }
  if (!json && outcomes.length > 0) console.log(summary(game, players, outcomes));
  const [first] = failures;
  if (!first) return;
  console.error(`${game.id} threw on ${failures.length} of ${seeds} seeds, first on seed ${first.seed}:`, first.error);
  process.exitCode = 1;
}

export function addSimulateCommand(program: Command, gamesIn: (folder?: string) => Promise<readonly Game[]>): void {
  program
    .command("simulate")
    .description("play a game many times with no sockets, and say who wins")
    .argument("<game>", "the game's id")
    .option("--players <list>", `any list of ${PLAYER_STYLES.join(", ")} (default: ${USUAL_PLAYERS})`, stylesOf)
    .option("--seeds <count>", "how many matches", wholeNumber(1, 100_000), 200)
    .option("--late <ms>", "delay the first player's input", wholeNumber(0, 5000), 0)
    .option("--gentle", "give the first player the gentler pace")
    .option("--json", "print a line of { seed, seconds, places } for each match, and nothing else")
    .option("--games <dir>", "also look in this folder of games (default: GAMES_DIR)")
    .action(async (id: string, options: Options) => {
      const games = await gamesIn(options.games ?? program.opts().games ?? process.env.GAMES_DIR);
      const game = games.find((offered) => offered.id === id);
      if (!game) throw new Error(`There is no game "${id}". There are: ${games.map((it) => it.id).join(", ")}.`);
      playSeeds(game, options);
    });
}
