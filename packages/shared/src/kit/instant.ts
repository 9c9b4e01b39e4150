import type { Tick } from "../games/game.ts";
import type { Random } from "../random.ts";
import type { Round } from "./rounds.ts";
import type { AnyRules, Seated } from "./rules.ts";

export type Player = { -readonly [Field in keyof Seated]: Seated[Field] };

/** All that one step of a game's rules reads and changes. */
export interface Instant {
  game: object;
  players: Player[];
  timeMs: number;
  round: Round;
  random: Random;
}

/** Whether the rules called `next` and `end`. */
export interface Asked {
  next: boolean;
  end: boolean;
}

/** Runs the rules once. With `isTold`, only what they say about or to those players is passed on. */
export function stepRules(
  rules: AnyRules,
  { game, players, timeMs, round, random }: Instant,
  tick: Tick,
  isTold?: (playerId: string | undefined) => boolean,
): Asked {
  const asked = { next: false, end: false };
  rules.step(game, {
    players,
    timeMs,
    round,
    random,
    dtS: tick.dtMs / 1000,
    emit(event) {
      if (!isTold || isTold(event.playerId)) tick.emit(event, "displays and player");
    },
    whisper(to, event) {
      const ids = to.map(({ id }) => id);
      tick.emit(event, isTold ? ids.filter(isTold) : ids);
    },
    next() {
      asked.next = true;
    },
    end() {
      asked.end = true;
    },
  });
  return asked;
}
