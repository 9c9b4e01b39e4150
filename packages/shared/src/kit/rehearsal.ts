import {
  type Bot,
  type BotIntent,
  type Command,
  type Entrant,
  type EventAudience,
  type Game,
  type GameEvent,
  NO_INPUT,
  type PlayerInput,
  type PlayerRow,
} from "../games/game.ts";
import { checkedRows, GameMistake } from "../games/mistakes.ts";
import { HERO_IDS, type HeroId } from "../heroes.ts";
import { TAP_CAP } from "../input/input-state.ts";
import { ARM_POSES } from "../input/moves.ts";
import { BOT_SKILLS } from "../protocol/lobby.ts";
import { between, chance, nextSeed, pick, type Random, seeded } from "../random.ts";
import { asPlayerInput, controller, type Inputs } from "./inputs.ts";

/** A bot of some skill, someone who does nothing until told to `act`, or someone who hammers every control. */
export const PLAYER_STYLES = [...BOT_SKILLS, "idle", "masher"] as const;
export type PlayerStyle = (typeof PLAYER_STYLES)[number];

export interface Casting {
  players: readonly PlayerStyle[];
  seed?: number;
  /** All that the first player does arrives this much later. */
  lateMs?: number;
  /** The first player is far away, so that `lateMs` is allowed for. */
  far?: boolean;
  /** The first player has the gentler pace. */
  gentle?: boolean;
}

const TICK_MS = 1000 / 30;
const LONGEST_MS = 30 * 60_000;
/** About six presses a second. */
const MASH_CHANCE = 0.2;

function masher(random: Random): Bot {
  let held: BotIntent = { intensity: TAP_CAP, lane: 0, plank: false, oneShot: null, motion: 1 };
  return () => {
    if (!chance(random, MASH_CHANCE)) return held;
    held = {
      ...held,
      lane: pick(random, [-1, 0, 1] as const),
      plank: chance(random, 0.3),
      arms: { left: pick(random, ARM_POSES), right: pick(random, ARM_POSES) },
      aim: { x: between(random, -1, 1), y: between(random, -1, 1) },
    };
    return { ...held, oneShot: pick(random, ["jump", "duck"] as const), choice: pick(random, [0, 1, 2, 3]) };
  };
}

interface Part {
  id: string;
  heroId: HeroId;
  /** What reached the game in the last tick. */
  input: PlayerInput;
  drive: Bot;
  wanted: Partial<Inputs>;
  commands: Command[];
}

/** Plays a match with no sockets and no clock: for a game's tests, for `romp simulate`, and for the how-to card. */
export class Rehearsal {
  timeMs = 0;
  readonly parts: Part[];
  /** As the last step left them. */
  rows: PlayerRow[] = [];
  /** Everything said so far. */
  readonly told: { event: GameEvent; audience: EventAudience }[] = [];
  readonly #game: Game;
  readonly #match: NonNullable<Game["match"]>;
  readonly #state: unknown;
  readonly #delayed: PlayerInput[];
  readonly #first: Pick<Entrant, "assists" | "delayMs">;

  constructor(game: Game, { players, seed = 1, lateMs = 0, far = false, gentle = false }: Casting) {
    const { id, match, minPlayers = 1, maxPlayers } = game;
    if (!match) throw new GameMistake(id, "is a world, which nobody wins");
    if (players.length < minPlayers || players.length > maxPlayers) {
      throw new GameMistake(id, `takes ${minPlayers} to ${maxPlayers} players, not ${players.length}`);
    }
    const random = seeded(seed);
    const options = Object.fromEntries(Object.entries(game.options ?? {}).map(([name, [first]]) => [name, first]));
    this.#game = game;
    this.#match = match;
    this.#first = { assists: gentle ? ["gentle"] : [], delayMs: far ? lateMs : 0 };
    this.#state = game.setup({ seed: nextSeed(random), options, saved: null, playerCount: players.length });
    this.#delayed = Array.from({ length: Math.round(lateMs / TICK_MS) }, () => NO_INPUT);
    // The heroes move along with the seed, so that what one is good at favours no seat.
    this.parts = players.map((style, seat) => this.#cast(style, seat, (seed + seat) % HERO_IDS.length, random));
  }

  get isOver(): boolean {
    return this.#match.isOver(this.#state);
  }

  /** As it stands, in the players' order. */
  get places(): number[] {
    const ranking = this.#match.ranking(this.#state);
    return this.parts.map(({ id }) => ranking.find(({ playerId }) => playerId === id)?.place ?? this.parts.length + 1);
  }

  /** What a seat's phone is sent, or with no seat the big screen. */
  view(seat?: number): unknown {
    return this.#game.view?.(this.#state, seat === undefined ? null : this.#part(seat).id);
  }

  /** Has an idle player hold these moves from now on. A jump, a duck or a choice happens once. */
  act(seat: number, moves: Partial<Inputs>): this {
    this.#part(seat).wanted = moves;
    return this;
  }

  /** Sends one of the game's own messages from a seat. */
  send(seat: number, type: string, data: unknown): this {
    const schema = this.#game.commands?.[type];
    if (!schema) throw new GameMistake(this.#game.id, `has no command "${type}"`);
    this.#part(seat).commands.push({ type, data: schema.parse(data) });
    return this;
  }

  /** Takes a seat's player out of the game, which puts them last. */
  leave(seat: number): this {
    const part = this.#part(seat);
    this.#game.leave(this.#state, part.id);
    part.drive = () => controller()({});
    return this;
  }

  /** Plays on for this long, or to the end. */
  run(ms = Number.POSITIVE_INFINITY): this {
    const untilMs = this.timeMs + ms - TICK_MS / 2;
    while (this.timeMs < untilMs && !this.isOver) this.#step();
    return this;
  }

  #step(): void {
    if (this.timeMs > LONGEST_MS) throw new GameMistake(this.#game.id, "had not ended after half an hour");
    this.timeMs += TICK_MS;
    for (const [seat, part] of this.parts.entries()) {
      part.input = asPlayerInput(part.drive());
      if (part.commands.length > 0) part.input.commands = part.commands.splice(0);
      if (seat === 0 && this.#delayed.push(part.input)) part.input = this.#delayed.shift() ?? NO_INPUT;
    }
    this.#game.step(this.#state, {
      dtMs: TICK_MS,
      inputOf: (playerId) => this.parts.find(({ id }) => id === playerId)?.input ?? NO_INPUT,
      emit: (event, audience) => this.told.push({ event, audience }),
    });
    this.rows = checkedRows(this.#game, this.#game.rows(this.#state));
  }

  #cast(style: PlayerStyle, seat: number, hero: number, random: Random): Part {
    const [id, heroId, seed] = [`player ${seat + 1}`, HERO_IDS[hero] as HeroId, nextSeed(random)];
    const needs = seat === 0 ? this.#first : { assists: [] };
    this.#game.join(this.#state, { playerId: id, heroId, ...needs, characterId: null, ownsWorld: false });
    const send = controller();
    const obey: Bot = () => {
      const intent = send(part.wanted);
      part.wanted = { ...part.wanted, jump: false, duck: false, choice: null };
      return intent;
    };
    const drive =
      style === "idle"
        ? obey
        : style === "masher"
          ? masher(seeded(seed))
          : this.#game.bot?.(this.#state, id, style, seed);
    if (!drive) throw new GameMistake(this.#game.id, "has no bot, so only idle and masher can play it");
    const part: Part = { id, heroId, input: NO_INPUT, drive, wanted: {}, commands: [] };
    return part;
  }

  #part(seat: number): Part {
    const part = this.parts[seat];
    if (!part) throw new RangeError(`There is no seat ${seat}: they count from 0.`);
    return part;
  }
}
