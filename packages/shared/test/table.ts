import { hash } from "node:crypto";
import { gameById } from "../src/games/registry.ts";
import { parseClientMessage } from "../src/protocol/client-messages.ts";
import { Refusal } from "../src/protocol/codes.ts";
import { describeLobby } from "../src/session/describe.ts";
import { dispatch, leave } from "../src/session/dispatch.ts";
import { chooseCup, chooseGame } from "../src/session/game-choice.ts";
import { arrive, drop } from "../src/session/presence.ts";
import { freeHeroes, seatOf } from "../src/session/roster.ts";
import { newSession } from "../src/session/session.ts";
import { tickSession } from "../src/session/tick.ts";

export const RULES = {
  tickMs: 1000 / 30,
  runningTimeoutMs: 300,
  plankTimeoutMs: 400,
  laneTimeoutWarnMs: 500,
  idleWarningMs: 14 * 60_000,
  idleTimeoutMs: 15 * 60_000,
  lobbyHoldMs: 60_000,
  gameHoldMs: 5 * 60_000,
  maxAudience: 2000,
};

export const newWorld = () => ({
  id: "home",
  name: "Home",
  seed: 7,
  ownerId: "owner",
  saved: { data: null, characters: {} },
});

/** The code of the Refusal that `action` throws, if any. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

/** A session on the real rules with no sockets, its display already connected. Time moves only when told to. */
export class Table {
  nowMs = 0;

  constructor({ game = gameById("dash"), playerCount = null, world = null, rules = {}, offer, isCup, seed = 1 } = {}) {
    let minted = 0;
    const mint = { id: () => `id${++minted}`, token: () => `token${++minted}`, hash: (token) => hash("sha256", token) };
    const isRudeName = (name) => name.includes("Rude");
    this.session = newSession(
      { id: "s", rules: { ...RULES, ...rules }, mint, game, world, playerCount, seed, offer, isCup, isRudeName },
      0,
    );
    this.display = this.openDisplay();
  }

  get lobby() {
    return describeLobby(this.session);
  }

  seat = (id) => seatOf(this.session, id);
  openDisplay = () => arrive(this.session, { role: "display", token: this.session.displayToken }, this.nowMs);
  watch = () => arrive(this.session, { role: "display" }, this.nowMs);
  join = (details = {}) => arrive(this.session, { role: "phone", ...details }, this.nowMs);
  comeBack = (id) => this.join({ token: this.seat(id).token });
  drop = (id) => drop(this.session, id, this.nowMs);
  leave = (id) => leave(this.session, id, this.nowMs);
  choose = (id, game, world = null) =>
    game === "cup"
      ? chooseCup(this.session, this.nowMs)
      : chooseGame(this.session, id, this.session.offer.named(game), world, this.nowMs);

  /** Gives the code of the refusal, if any. */
  send(id, type, data) {
    return refusalOf(() =>
      dispatch(this.session, id, parseClientMessage(type, data, this.session.offer.messages), this.nowMs),
    );
  }

  ready(...ids) {
    for (const id of ids) {
      this.send(id, "select_hero", { heroId: this.seat(id).heroId ?? freeHeroes(this.session)[0] });
      this.send(id, "set_ready", { ready: true });
    }
  }

  /** Seats `count` people and starts their game. */
  start(count = 2) {
    const ids = Array.from({ length: count }, () => this.join());
    this.ready(...ids);
    this.jump(8000);
    return ids;
  }

  /** One tick, this much later. */
  jump(ms) {
    this.nowMs += ms;
    return tickSession(this.session, this.nowMs);
  }

  /** Every tick for this long. */
  run(ms) {
    for (let ticks = Math.round(ms / RULES.tickMs); ticks > 0; ticks--) this.jump(RULES.tickMs);
  }

  notices(kind) {
    return this.session.outbox.filter((notice) => notice.kind === kind);
  }

  /** The data of every message of this type so far, or of those meant for one member alone. */
  told(type, id) {
    return this.notices("message")
      .filter(({ message, to }) => message.type === type && (id === undefined || to.id === id))
      .map(({ message }) => message.data);
  }
}
