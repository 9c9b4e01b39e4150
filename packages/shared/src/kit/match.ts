/** One playing of a kit game: the clock, rounds, seats and ending that its rules leave to the kit. */
import {
  type Bot,
  type Entrant,
  type Mark,
  NO_INPUT,
  type PlayerInput,
  type PlayerRow,
  type Ranking,
  type Tick,
} from "../games/game.ts";
import { GameMistake } from "../games/mistakes.ts";
import type { BotSkill } from "../protocol/lobby.ts";
import { nextSeed, type Random, scramble, seeded } from "../random.ts";
import { KIT_FIELDS } from "./check-rules.ts";
import { pack } from "./columns.ts";
import { type Hindsight, hindsightFor } from "./hindsight.ts";
import { asPlayerInput, controller, type Inputs, inputsOf } from "./inputs.ts";
import { type Player, stepRules } from "./instant.ts";
import { placesOf } from "./places.ts";
import { nextStage, type Round } from "./rounds.ts";
import type { AnyRules, Moment } from "./rules.ts";
import { dealTeams } from "./teams.ts";

/** The last moment is held this long, so that everyone sees how it ended. */
const OUTRO_MS = 2000;
/** A game with rounds enough for longer than this is taken to end itself. */
const LONGEST_PLANNED_MS = 180_000;
const SKILL: Record<BotSkill, number> = { easy: 0.25, normal: 0.6, hard: 0.9 };
const AUTO_RUN = 0.6;

/** The `view` of `game:view`. `shown` is the game's `view` on a display, and its `own` on a phone. */
export interface Envelope<Shown = unknown, Stage extends string = string> {
  shown: Shown;
  round: Omit<Round<Stage>, "isNew">;
  endedAtMs: number | null;
  /** How many began, so that a reload or a replay lays them out as before, whoever has left. */
  seats: number;
  /** A phone's own, in a game with teams. */
  team?: number;
}

export type KitRanking = Ranking & { score: number };

export class Match {
  readonly #rules: AnyRules;
  readonly #random: Random;
  readonly #count: number;
  readonly #game: object;
  /** By seat. */
  readonly #teams: number[];
  #players: Player[] = [];
  /** By player id: makes the moves that their assists excuse them from. */
  readonly #assists = new Map<string, (input: Inputs) => void>();
  /** By player id. */
  readonly #delays = new Map<string, number>();
  #hindsight: Hindsight | undefined;
  #round: Round;
  /** Its time or its rounds have run out, though someone far away may have a moment left. */
  #isPlayedOut = false;
  #timeMs = 0;
  #endedAtMs: number | null = null;

  constructor(rules: AnyRules, seed: number, count: number, chosenTeams: readonly (number | null)[] = []) {
    this.#teams = dealTeams(chosenTeams, rules.teams ?? 1);
    this.#rules = rules;
    this.#random = seeded(seed);
    this.#count = count;
    this.#game = rules.setup({ random: this.#random, count });
    const plan = rules.rounds ?? { count: 1, stages: { play: rules.seconds ?? 0 } };
    this.#round = nextStage(plan, this.#game, null, 0) as Round;
  }

  get isDecided(): boolean {
    return this.#endedAtMs !== null;
  }

  get isOver(): boolean {
    return this.#endedAtMs !== null && this.#timeMs >= this.#endedAtMs + OUTRO_MS;
  }

  /** If nothing ends it or any of its stages early. */
  get longestMs(): number {
    const { seconds = Number.POSITIVE_INFINITY, rounds } = this.#rules;
    const limitMs = Math.min(1000 * seconds, LONGEST_PLANNED_MS);
    let endMs = 0;
    for (let round: Round | undefined = this.#round; round && endMs < limitMs; ) {
      endMs = round.untilMs;
      round = rounds && nextStage(rounds, this.#game, round, endMs);
    }
    return Math.min(endMs, limitMs) + OUTRO_MS;
  }

  join({ playerId: id, assists, delayMs = 0 }: Entrant): void {
    const seat = this.#players.length;
    const team = this.#teams[seat] ?? seat % (this.#rules.teams ?? 1);
    const state = this.#rules.player({ game: this.#game, random: this.#random, count: this.#count, seat, team });
    const taken = KIT_FIELDS.find((field) => field in state);
    if (taken) throw new GameMistake(this.#rules.id, `gives players a "${taken}", a name that the kit has taken`);
    const isGentle = assists.includes("gentle");
    const owedMs = this.#rules.sideBySide ? 0 : delayMs;
    this.#delays.set(id, delayMs);
    this.#players.push({
      ...state,
      id,
      seat,
      team,
      isGentle,
      delayMs: owedMs,
      input: inputsOf(NO_INPUT),
      commands: [],
    });
    if (assists.every((assist) => assist === "gentle")) return;
    const standIn = this.bot(id, "normal", nextSeed(this.#random));
    // The stand-in sees the present, so its moves wait until a far-away player has got there.
    const waiting: PlayerInput[] = [];
    this.#assists.set(id, (input) => {
      const isDue = waiting.push(asPlayerInput(standIn())) > (this.#hindsight?.lagOf(id) ?? 0);
      const { jump, plank, run } = inputsOf((isDue && waiting.shift()) || NO_INPUT);
      if (assists.includes("auto_run") && run > 0) input.run = Math.max(input.run, AUTO_RUN);
      if (assists.includes("no_jump")) input.jump = jump;
      if (assists.includes("no_plank")) input.plank = plank;
    });
  }

  leave(playerId: string): void {
    this.#players = this.#players.filter(({ id }) => id !== playerId);
  }

  step(tick: Tick): void {
    this.#timeMs += tick.dtMs;
    if (this.#endedAtMs !== null) return;
    if (this.#timeMs === tick.dtMs) this.#hindsight = hindsightFor(this.#rules, this.#delays, tick.dtMs);
    for (const player of this.#players) {
      const sent = tick.inputOf(player.id);
      player.input = inputsOf(sent);
      player.commands = sent.commands;
      this.#assists.get(player.id)?.(player.input);
    }
    const now = {
      game: this.#game,
      players: this.#players,
      timeMs: this.#timeMs,
      round: this.#round,
      random: this.#random,
    };
    const asked = this.#hindsight?.step(now, this.#isPlayedOut, tick) ?? stepRules(this.#rules, now, tick);
    this.#round.isNew = false;
    if (!asked.end && !this.#isPlayedOut) this.#keepTime(asked.next);
    if (asked.end || (this.#isPlayedOut && !this.#hindsight?.isBehind)) this.#endedAtMs = this.#timeMs;
  }

  #keepTime(isCutShort: boolean): void {
    const { seconds = Number.POSITIVE_INFINITY, rounds } = this.#rules;
    if (this.#timeMs >= 1000 * seconds) this.#isPlayedOut = true;
    else if (isCutShort || this.#timeMs >= this.#round.untilMs) {
      const next = rounds && nextStage(rounds, this.#game, this.#round, this.#timeMs);
      if (next) this.#round = next;
      else this.#isPlayedOut = true;
    }
  }

  rows(): PlayerRow[] {
    const { columns = {}, gameColumns = {}, teams } = this.#rules;
    const places = placesOf(this.#scores(), teams);
    return this.#players.map((player, index) => {
      const row: PlayerRow = { playerId: player.id, seat: player.seat, place: places[index] ?? 1 };
      pack(row, columns, player);
      pack(row, gameColumns, this.#game);
      return row;
    });
  }

  /** A seat that only watches is shown nothing, and above all not what a display is. */
  view(playerId: string | null): Envelope {
    const { isNew: _, ...round } = this.#round;
    const envelope = { round, endedAtMs: this.#endedAtMs, seats: this.#count };
    if (playerId === null) return { ...envelope, shown: this.#rules.view?.(this.#game, this.#moment) };
    const player = this.#players.find(({ id }) => id === playerId);
    const team = this.#rules.teams && player?.team;
    return { ...envelope, team, shown: player && this.#rules.own?.(player, this.#game, this.#moment) };
  }

  ranking(): KitRanking[] {
    const field = this.#scores();
    const places = placesOf(field, this.#rules.teams);
    return field
      .map(({ playerId, score }, index) => ({ playerId, place: places[index] ?? 1, score }))
      .sort((one, other) => one.place - other.place);
  }

  markOf(playerId: string): Mark | null {
    const player = this.#players.find(({ id }) => id === playerId);
    return player ? { value: (this.#rules.best ?? this.#rules.score)(player, this.#game) } : null;
  }

  bot(playerId: string, level: BotSkill, seed: number): Bot {
    const send = controller();
    const me = this.#players.find(({ id }) => id === playerId);
    const luck = (...keys: number[]): number =>
      keys.reduce((mixed, key) => scramble(mixed + Math.imul(Math.round(key) + 1, 0x9e3779b9)), scramble(seed)) /
      2 ** 32;
    return () => {
      if (!me || this.#endedAtMs !== null || !this.#players.includes(me)) return send({});
      const turn = { players: this.#players, timeMs: this.#timeMs, round: this.#round, me, skill: SKILL[level], luck };
      return send(this.#rules.bot(this.#game, turn));
    };
  }

  get #moment(): Moment<Player, string> {
    return { players: this.#players, timeMs: this.#timeMs, round: this.#round };
  }

  #scores(): { playerId: string; team: number; score: number }[] {
    return this.#players.map((player) => {
      const score = this.#rules.score(player, this.#game);
      if (!Number.isFinite(score)) throw new GameMistake(this.#rules.id, `gave ${score} as a score`);
      return { playerId: player.id, team: player.team, score };
    });
  }
}
