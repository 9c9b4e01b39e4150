import type { GameEvent, PlayerRow } from "@romp/shared/games/game";
import { AT_REST } from "@romp/shared/input/input-state";
import { unpack } from "@romp/shared/kit/columns";
import type { KitGame } from "@romp/shared/kit/define-game";
import type { Envelope } from "@romp/shared/kit/match";
import { colorOf, lookOf } from "@romp/shared/looks";
import { FrameBuffer } from "../../net/frame-buffer.ts";
import type { GameLink } from "../game-link.ts";
import { Puppet } from "../heroes/puppet.ts";
import type { Cast, Now } from "./face.ts";

/** A frame and a half. A game with fewer is shown one frame late, and carried on while the next is overdue. */
const DELAY_MS = 50;
/** A hidden tab draws nothing, and must not play all that it missed on its return. */
const STALE_MS = 500;
const MOST_WAITING = 200;

type NumberRow = { playerId: string } & Record<string, number>;

function enqueue<Item>(queue: Item[], item: Item): void {
  if (queue.push(item) > MOST_WAITING) queue.shift();
}

/** Puts frames, views, events and inputs, which each arrive in their own time, together into one instant. */
export class Follower {
  readonly #game: KitGame;
  readonly #link: GameLink;
  readonly #frames: FrameBuffer<NumberRow>;
  readonly #views: NonNullable<GameLink["view"]>[] = [];
  readonly #events: { event: GameEvent; timeMs: number }[] = [];
  readonly #happenedAtMs = new Map<string, number>();
  readonly #puppets = new Map<string, Puppet>();

  constructor(game: KitGame, link: GameLink, signal: AbortSignal) {
    this.#game = game;
    this.#link = link;
    const { columns, hz } = game.sync;
    const blended = Object.keys(columns).filter((name) => typeof columns[name] === "number" && columns[name] < 1);
    this.#frames = new FrameBuffer<NumberRow>(blended, hz ? 1000 / hz : DELAY_MS, hz ? blended : []);
    this.#frames.follow(link, signal);
    if (link.view) this.#views.push(link.view);
    link.on("game:view", (view) => enqueue(this.#views, view), signal);
    link.on("game:event", (event) => enqueue(this.#events, { event, timeMs: link.frame?.timeMs ?? 0 }), signal);
    link.on(
      "input:event",
      ({ playerId, type }) => {
        const isRead = (type === "jump" || type === "duck") && game.moves?.includes(type);
        if (isRead) this.#puppet(playerId).fire(type, this.#frames.timeMs);
      },
      signal,
    );
  }

  /** The game as it should be shown, and the events that have come due. Null until there is something to show. */
  at(nowMs: number): { now: Now; events: GameEvent[] } | null {
    const isTogether = this.#link.lobby?.clock?.isTogether;
    const placed: readonly PlayerRow[] = this.#frames.rowsAt(nowMs);
    const rows = isTogether ? placed.map((row) => ({ ...row, place: 1 })) : placed;
    const { timeMs } = this.#frames;
    while (this.#views[1] && this.#views[1].timeMs <= timeMs) this.#views.shift();
    if (!rows[0] || !this.#views[0]) return null;
    const { shown, round, endedAtMs, seats } = this.#views[0].view as Envelope;
    const overForMs = endedAtMs === null ? null : Math.max(0, timeMs - endedAtMs);
    const hasLoser = rows.some(({ place }) => place !== 1);
    const players = rows.flatMap((row) => this.#cast(row, hasLoser, overForMs !== null) ?? []);
    const since: Now["since"] = (type, player) =>
      timeMs - (this.#happenedAtMs.get(`${type} ${player?.id ?? ""}`) ?? Number.NEGATIVE_INFINITY);
    const game = unpack(rows[0], this.#game.rules.gameColumns);
    const now = { timeMs, players, seats, game, view: shown, round, overForMs, isTogether, since };
    return { now, events: this.#dueEvents(timeMs) };
  }

  #dueEvents(nowMs: number): GameEvent[] {
    const waiting = this.#events.findIndex(({ timeMs }) => timeMs > nowMs);
    const due = this.#events.splice(0, waiting < 0 ? this.#events.length : waiting);
    const fresh = due.filter(({ timeMs }) => nowMs - timeMs < STALE_MS).map(({ event }) => event);
    for (const { type, playerId = "" } of fresh)
      this.#happenedAtMs.set(`${type} `, nowMs).set(`${type} ${playerId}`, nowMs);
    return fresh;
  }

  #cast(row: PlayerRow, hasLoser: boolean, isOver: boolean): Cast | undefined {
    const { playerId: id } = row;
    const { name, heroId, shade } = this.#link.lobby?.slots.find(({ playerId }) => playerId === id) ?? {};
    if (!heroId || name === undefined) return undefined;
    const look = lookOf({ heroId, shade });
    const { rules, moves = [] } = this.#game;
    const [seat, place] = [Number(row.seat), Number(row.place)];
    const input = (!isOver && this.#link.inputs.get(id)) || AT_REST;
    const puppet = this.#puppet(id);
    puppet.input = {
      ...input,
      running: input.running && moves.includes("run"),
      plank: input.plank && moves.includes("plank"),
      arms: (moves.includes("arms") ? input : AT_REST).arms,
      aim: (moves.includes("aim") ? input : AT_REST).aim,
    };
    return {
      ...unpack(row, rules.columns),
      id,
      name,
      heroId,
      look,
      seat,
      place,
      color: colorOf(look),
      team: rules.teams ? seat % rules.teams : null,
      leads: place === 1 && hasLoser,
      doing: puppet.poseAt(this.#frames.timeMs, isOver && place === 1 ? "cheer" : "idle"),
    };
  }

  #puppet(playerId: string): Puppet {
    const puppet = this.#puppets.get(playerId) ?? new Puppet();
    this.#puppets.set(playerId, puppet);
    return puppet;
  }
}
