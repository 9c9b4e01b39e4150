/** Prints the table in docs/cup.md: what `romp simulate` finds for each of the Cup's kit games, over 200 seeds. */
import { GAMES } from "../packages/shared/src/games/registry.ts";
import type { PlayerStyle } from "../packages/shared/src/kit/rehearsal.ts";
import { type Outcome, simulate, winShares } from "../packages/shared/src/kit/simulate.ts";

const SEEDS = Array.from({ length: 200 }, (_, index) => index + 1);

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const firstBeatsSecond = (outcomes: Outcome[]): string =>
  percent(outcomes.filter(({ places: [first = 0, second = 0] }) => first < second).length / outcomes.length);

const rows = GAMES.filter(({ id, effort }) => effort && id !== "dash").map((game) => {
  const play = (players: PlayerStyle[], lateMs = 0): Outcome[] =>
    SEEDS.map((seed) => simulate(game, { players, seed, lateMs }));
  const duel = (first: PlayerStyle, rival: PlayerStyle, lateMs = 0): Outcome[] =>
    play([first, ...Array<PlayerStyle>(Math.max(2, game.minPlayers ?? 1) - 1).fill(rival)], lateMs);
  const [four, eight] = [play(Array(4).fill("normal")), play(Array(8).fill("normal"))];
  const seconds = [...four, ...eight].map((outcome) => Math.round(outcome.seconds));
  const idle = [...duel("idle", "easy"), ...duel("idle", "masher")];
  return {
    game: game.id,
    "hard v easy": firstBeatsSecond(duel("hard", "easy")),
    "hard v masher": firstBeatsSecond(duel("hard", "masher")),
    "late hard v normal": firstBeatsSecond(duel("hard", "normal", 200)),
    "idle wins alone": idle.filter(({ places }) => places.lastIndexOf(1) === 0).length,
    "best seat of 4": percent(Math.max(...winShares(four))),
    "best seat of 8": percent(Math.max(...winShares(eight))),
    seconds: `${Math.min(...seconds)}–${Math.max(...seconds)}`,
  };
});
console.table(rows);
