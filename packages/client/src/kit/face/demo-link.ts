import type { Game } from "@romp/shared/games/game";
import { HEROES } from "@romp/shared/heroes";
import type { InputState } from "@romp/shared/input/input-state";
import { type PlayerStyle, Rehearsal } from "@romp/shared/kit/rehearsal";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { Emitter } from "../../net/emitter.ts";
import type { GameLink, GameLinkEvents } from "../game-link.ts";

const STYLES: readonly PlayerStyle[] = ["hard", "normal", "hard", "easy"];

/** A game that bots play inside the page, heard as if from a server. */
export class DemoLink extends Emitter<GameLinkEvents> implements GameLink {
  readonly playerId = null;
  readonly lobby: Lobby;
  frame: GameLink["frame"] = null;
  view: GameLink["view"] = null;
  readonly inputs = new Map<string, InputState>();
  readonly rehearsal: Rehearsal;

  constructor(game: Game, seed: number) {
    super();
    const length = Math.min(game.maxPlayers, Math.max(game.minPlayers ?? 1, STYLES.length));
    const players = Array.from({ length }, (_, seat) => STYLES[seat] ?? "normal");
    this.rehearsal = new Rehearsal(game, { players, seed });
    const slots = this.rehearsal.parts.map(({ id, heroId }) => ({ playerId: id, heroId, name: HEROES[heroId].name }));
    // A face is given nothing of a lobby but who is in it.
    this.lobby = { slots } as Lobby;
  }

  send(): void {}

  playUntil(untilMs: number): void {
    const { rehearsal } = this;
    while (rehearsal.timeMs < untilMs && !rehearsal.isOver) {
      const { timeMs, parts, rows, told } = rehearsal.run(1000 / 30);
      for (const { id, input } of parts) {
        this.inputs.set(id, input);
        for (const type of input.oneShots) this.emit("input:event", { playerId: id, type, serverT: timeMs });
      }
      this.frame = { timeMs, players: rows };
      this.view = { timeMs, view: JSON.parse(JSON.stringify(rehearsal.view())) };
      this.emit("game:state", this.frame);
      this.emit("game:view", this.view);
      for (const { event, audience } of told.splice(0))
        if (typeof audience === "string") this.emit("game:event", event);
    }
  }
}
