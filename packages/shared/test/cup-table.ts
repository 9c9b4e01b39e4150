import { Offer } from "../src/games/offer.ts";
import { RULES, Table } from "./table.ts";

export const GAME_MS = 200;
const BOT_PACE = { easy: 0.2, normal: 0.3, hard: 0.4 };

/** A match that is over in a moment. Whoever runs hardest wins it, and equal effort shares a place. */
export const madeUpGame = (id, more = {}) => ({
  id,
  maxPlayers: 8,
  effort: "lively",
  sync: { columns: { effort: 0.01 } },
  setup: () => ({ timeMs: 0, efforts: {} }),
  join: ({ efforts }, { playerId }) => Object.assign(efforts, { [playerId]: 0 }),
  leave: ({ efforts }, playerId) => delete efforts[playerId],
  step(state, tick) {
    state.timeMs += tick.dtMs;
    for (const id in state.efforts) state.efforts[id] += tick.inputOf(id).intensity;
  },
  rows: ({ efforts }) => Object.entries(efforts).map(([playerId, effort]) => ({ playerId, effort })),
  bot: (_state, _playerId, skill) => () => ({ intensity: BOT_PACE[skill], lane: 0, plank: false, oneShot: null }),
  match: {
    isOver: ({ timeMs }) => timeMs >= GAME_MS,
    ranking: ({ efforts }) =>
      Object.entries(efforts)
        .map(([playerId, own]) => ({ playerId, place: 1 + Object.values(efforts).filter((it) => it > own).length }))
        .sort((one, other) => one.place - other.place),
  },
  ...more,
});

const several = (effort, count) => Array.from({ length: count }, (_, n) => madeUpGame(`${effort}${n + 1}`, { effort }));

/** Twelve, in about the real mix. */
export const MADE_UP_GAMES = [
  madeUpGame("opener", { effort: "tiring", options: { course: ["flat", "hilly"] } }),
  ...several("tiring", 2),
  ...several("lively", 4),
  ...several("restful", 2),
  madeUpGame("secrets", { effort: "restful", needsPhone: true, minPlayers: 3 }),
  madeUpGame("duel", { maxPlayers: 2, minPlayers: 2, bot: undefined }),
  madeUpGame("crews", { minPlayers: 6 }),
];

/** A `Table` that plays a Cup of made-up games. */
export class CupTable extends Table {
  constructor({ games = MADE_UP_GAMES, ...rest } = {}) {
    super({ game: games[0], offer: new Offer(games), isCup: true, ...rest });
  }

  get cup() {
    return this.lobby.cup;
  }

  slot = (id) => this.lobby.slots.find(({ playerId }) => playerId === id);
  host = (type, data) => this.send(this.display, type, data);

  /** Lets time pass, with nobody touching a thing. Gives how much it took. */
  until(stage, stepMs = 500) {
    const fromMs = this.nowMs;
    while (this.cup.stage !== stage) {
      if (this.nowMs - fromMs > 120_000) throw new Error(`The Cup is stuck at its ${this.cup.stage}.`);
      this.jump(stepMs);
    }
    return Math.round(this.nowMs - fromMs);
  }

  /** Plays the next round to its end. Each runs at the pace given by their id, and everyone else stands still. */
  playRound(paces = {}) {
    this.until("round");
    while (this.cup.stage === "round") {
      for (const [id, intensity] of Object.entries(paces)) this.send(id, "phone:input", { intensity });
      this.jump(RULES.tickMs);
    }
    return this.told("game:over").at(-1);
  }
}
