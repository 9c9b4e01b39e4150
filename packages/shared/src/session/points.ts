/** What a match earns, in every game. */
import type { Game, Ranking } from "../games/game.ts";
import { isAiming, NOTICEABLE_MOTION } from "../input/moves.ts";
import type { Play, Seat } from "./session.ts";

/** Takes a seat off the list of idlers once it does anything. A lane or arms still held from before are nothing. */
export function noteMoves({ idlers }: Play, game: Game, { playerId, input, commands, assists }: Seat): void {
  if (!idlers.has(playerId)) return;
  const { running, plank, lane } = input.state;
  const moves = running || plank || lane !== idlers.get(playerId) || input.oneShots.length > 0;
  const poses = input.hasMovedArms || isAiming(input.state) || input.state.motion >= NOTICEABLE_MOTION;
  const acts = commands.some((command) => !game.isResting?.(command));
  if (moves || poses || input.choice !== null || acts || assists.includes("auto_run")) idlers.delete(playerId);
}

/** One for taking part, and one for each player beaten. So a team's win pays by the size of the team it beat. */
export function pointsFor(ranking: readonly Ranking[], { place }: Ranking, didNothing: boolean): number {
  // A place below the whole field is a loss to the game itself, such as to the tug's sandbag.
  if (didNothing || place > ranking.length) return 0;
  return 1 + ranking.filter((other) => other.place > place).length;
}
