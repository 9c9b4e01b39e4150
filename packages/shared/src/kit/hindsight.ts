/**
 * Judges a far-away player's move against the game as it was on their screen, in a game that is played side by side.
 * The rules run once for the present, and once more on a copy of the past for each length of delay. Every player is
 * real in just one of those steps, and a copy in the others, so nobody in the room is ever judged again.
 */
import type { Tick } from "../games/game.ts";
import { type Asked, type Instant, type Player, stepRules } from "./instant.ts";
import type { AnyRules } from "./rules.ts";

/** `structuredClone` is several times slower, refuses functions and forgets classes. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (value instanceof Map) return new Map(copyOf([...value])) as Value;
  if (value instanceof Set) return new Set(copyOf([...value])) as Value;
  const copy: Value = Object.create(Object.getPrototypeOf(value));
  for (const key in value) copy[key] = copyOf(value[key]);
  return copy;
}

export class Hindsight {
  readonly #rules: AnyRules;
  /** By player id, in ticks. Nobody in the room is here. */
  readonly #lags: ReadonlyMap<string, number>;
  /** Each length of lag, shortest first. */
  readonly #lengths: number[];
  /** As each step found things, newest first. Null for the ticks since the present ran out of time. */
  readonly #past: (Instant | null)[] = [];

  constructor(rules: AnyRules, lags: ReadonlyMap<string, number>) {
    this.#rules = rules;
    this.#lags = lags;
    this.#lengths = [...new Set(lags.values())].sort((one, other) => one - other);
  }

  /** Someone has steps yet to play. */
  get isBehind(): boolean {
    return this.#past.some(Boolean);
  }

  lagOf(playerId: string | undefined): number {
    return this.#lags.get(playerId ?? "") ?? 0;
  }

  /** Only the hindmost step knows what everyone did, so it alone may cut a stage or the game short. */
  step(now: Instant, isPlayedOut: boolean, tick: Tick): Asked {
    this.#past.unshift(isPlayedOut ? null : copyOf(now));
    if (!isPlayedOut) {
      const players = now.players.map((player) => (this.lagOf(player.id) > 0 ? copyOf(player) : player));
      stepRules(this.#rules, { ...now, players }, tick, (id) => this.lagOf(id) === 0);
    }
    const longest = this.#lengths.at(-1) ?? 0;
    for (const lag of this.#lengths.slice(0, -1)) {
      const then = this.#past[lag];
      if (!then) continue;
      // Those further behind will find this player as they really were.
      then.players = this.#withReal(then.players, now.players, lag).map((it) => this.#copyIfReal(it, lag));
      this.#stepPast(copyOf(then), now.players, lag, tick);
    }
    const [then] = this.#past.splice(longest);
    if (!then) return { next: false, end: false };
    const { next, end } = this.#stepPast(then, now.players, longest, tick);
    if (end) turnBack(now, then);
    return { next: next && then.round.fromMs === now.round.fromMs, end };
  }

  #copyIfReal(player: Player, lag: number): Player {
    return this.lagOf(player.id) === lag ? copyOf(player) : player;
  }

  /** Puts the real players with this lag in their copies' places. One who has left stays a copy. */
  #withReal(copies: Player[], real: Player[], lag: number): Player[] {
    return copies.map((copy) => (this.lagOf(copy.id) === lag && real.find(({ id }) => id === copy.id)) || copy);
  }

  #stepPast(then: Instant, real: Player[], lag: number, tick: Tick): Asked {
    then.players = this.#withReal(then.players, real, lag);
    const isTold = (id: string | undefined): boolean => this.lagOf(id) === lag && real.some((it) => it.id === id);
    return stepRules(this.#rules, then, tick, isTold);
  }
}

/** None is needed unless someone is a tick or more away. `delays` are in ms, by player id. */
export function hindsightFor(
  rules: AnyRules,
  delays: ReadonlyMap<string, number>,
  tickMs: number,
): Hindsight | undefined {
  const lags = [...delays].map(([id, ms]) => [id, Math.round(ms / tickMs)] as const).filter(([, lag]) => lag > 0);
  return rules.sideBySide && lags.length > 0 ? new Hindsight(rules, new Map(lags)) : undefined;
}

/** The game ended back then, so what anyone has done since counts for nothing. */
function turnBack(now: Instant, then: Instant): void {
  Object.assign(now.game, then.game);
  for (const player of now.players)
    Object.assign(
      player,
      then.players.find(({ id }) => id === player.id),
    );
}
