import type { InputState } from "@romp/shared/input/input-state";
import type { Move } from "@romp/shared/input/moves";
import { lessonsShownBy } from "../../kit/lessons.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { Emitter } from "../../net/emitter.ts";

/** The moves that each player has made so far, in any phase, so that a rematch does not teach them again. */
export class TriedMoves extends Emitter<{ tried: { playerId: string; lesson: Move } }> {
  readonly #byPlayer = new Map<string, Set<Move>>();
  readonly #lastInputs = new Map<string, InputState>();

  constructor(link: DisplayLink) {
    super();
    link.on("input:state", (input) => {
      this.#note(input.playerId, lessonsShownBy(input, this.#lastInputs.get(input.playerId)));
      this.#lastInputs.set(input.playerId, input);
    });
    link.on("input:event", ({ playerId, type }) => this.#note(playerId, [type]));
    link.on("input:chose", ({ playerId }) => this.#note(playerId, ["choice"]));
    link.on("lobby_update", ({ lobby }) => {
      for (const byPlayer of [this.#byPlayer, this.#lastInputs]) {
        for (const playerId of byPlayer.keys()) {
          if (!lobby.slots.some((slot) => slot.playerId === playerId)) byPlayer.delete(playerId);
        }
      }
    });
  }

  has(playerId: string, lesson: Move): boolean {
    return this.#byPlayer.get(playerId)?.has(lesson) ?? false;
  }

  #note(playerId: string, lessons: Move[]): void {
    for (const lesson of lessons) {
      if (this.has(playerId, lesson)) continue;
      this.#byPlayer.set(playerId, (this.#byPlayer.get(playerId) ?? new Set<Move>()).add(lesson));
      this.emit("tried", { playerId, lesson });
    }
  }
}
