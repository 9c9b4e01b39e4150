import { GAMES } from "../src/games/registry.ts";
import { applyIntent } from "../src/session/seat-input.ts";
import { CupTable } from "./cup-table.ts";
import { RULES } from "./table.ts";

/** A Cup by the clock, of the real games unless others are given. The big screen has not started it yet. */
export class ClockTable extends CupTable {
  /** Each stage so far, as `{ stage, game, atMs }`. */
  stages = [];
  #play = null;
  #bodies = [];

  constructor({ people = 0, playsWith = "touch", plan = {}, games = GAMES, ...rest } = {}) {
    super({ games, ...rest });
    this.host("set_clock", { plan: { minutes: 5, ...plan } });
    this.ids = Array.from({ length: people }, () => this.join());
    for (const id of this.ids) this.send(id, "set_plays_with", { playsWith });
  }

  get clock() {
    return this.lobby.clock;
  }

  get gamesPlayed() {
    return this.stages.filter(({ stage }) => stage === "round").map(({ game }) => game);
  }

  /** Ticks until this stage. `skills` has, by player id, which of the game's bots moves for them. The rest stand still. */
  playUntil(wanted, skills = {}) {
    const { session } = this;
    for (const fromMs = this.nowMs; ; this.jump(RULES.tickMs)) {
      const { stage } = session.cup;
      if (stage !== this.stages.at(-1)?.stage) this.stages.push({ stage, game: session.game, atMs: this.nowMs });
      if (stage === wanted) return this;
      if (this.nowMs - fromMs > 50 * 60_000) throw new Error(`The Cup is stuck at its ${stage}.`);
      this.#move(skills);
      // Forty players' every step would fill the memory.
      if (session.outbox.length > 1000) session.outbox = session.outbox.filter(isKept);
    }
  }

  #move(skills) {
    const { session } = this;
    const { play, game, seats } = session;
    if (play !== this.#play) {
      const movers = play ? seats.filter(({ playing, playerId }) => playing && skills[playerId]) : [];
      this.#play = play;
      this.#bodies = movers.map((seat, n) => [seat, game.bot(play.state, seat.playerId, skills[seat.playerId], n)]);
    }
    for (const [seat, body] of this.#bodies) applyIntent(session, seat, body(), this.nowMs);
  }
}

const isKept = ({ message }) => ["game_started", "game:over", "cup:over", "error"].includes(message?.type);
