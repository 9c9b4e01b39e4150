/** A race with no server: for tests, and for anything else that wants to play Dash quickly. */
import {
  type Assist,
  type Bot,
  type EventAudience,
  type HeroId,
  NO_INPUT,
  type PlayerInput,
  type Tick,
} from "../../kit/index.ts";
import type { Difficulty } from "./course.ts";
import { dash } from "./dash.ts";
import type { Race } from "./runner.ts";
import type { DashEvent, DashRanking } from "./view.ts";

export const TICK_MS = 1000 / 30;
const NONE = [] as const;

export interface Racer {
  heroId: HeroId;
  assists?: readonly Assist[];
  driver(race: Race, playerId: string): Bot;
}

export class Simulation {
  readonly race: Race;
  onEvent?: (event: DashEvent, audience: EventAudience) => void;
  readonly #tick: Tick<DashEvent>;

  /** Racers get the ids "0", "1" and so on. */
  constructor(seed: number, difficulty: Difficulty, racers: readonly Racer[]) {
    const race = dash.setup({ seed, options: { difficulty }, saved: null });
    const bots = new Map<string, Bot>();
    for (const [index, { heroId, assists = [], driver }] of racers.entries()) {
      const playerId = String(index);
      dash.join(race, { playerId, heroId, assists, characterId: null, ownsWorld: false });
      bots.set(playerId, driver(race, playerId));
    }
    this.race = race;
    this.#tick = {
      dtMs: TICK_MS,
      inputOf(playerId): PlayerInput {
        const { intensity, lane, plank, oneShot } = (bots.get(playerId) as Bot)();
        return {
          ...NO_INPUT,
          running: intensity > 0,
          intensity,
          lane,
          plank,
          oneShots: oneShot ? [oneShot] : NONE,
          commands: NONE,
        };
      },
      emit: (event, audience) => this.onEvent?.(event, audience),
    };
  }

  step(): void {
    dash.step(this.race, this.#tick);
  }

  /** Steps until `isDone`, or the end of the race. */
  runUntil(isDone: (race: Race) => boolean): void {
    while (!isDone(this.race) && !dash.match.isOver(this.race)) this.step();
  }

  finish(): DashRanking[] {
    this.runUntil(() => false);
    return dash.match.ranking(this.race);
  }
}
