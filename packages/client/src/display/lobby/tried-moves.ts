import { type Lesson, lessonsShownBy } from "../../kit/lessons.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { Emitter } from "../../net/emitter.ts";

/** The moves that each player has made so far, in any phase, so that a rematch does not teach them again. */
export class TriedMoves extends Emitter<{ tried: { playerId: string; lesson: Lesson } }> {
  readonly #byPlayer = new Map<string, Set<Lesson>>();

  constructor(link: DisplayLink) {
    super();
    link.on("input:state", (input) => this.#note(input.playerId, lessonsShownBy(input)));
    link.on("input:event", ({ playerId, type }) => this.#note(playerId, lessonsShownBy(type)));
    link.on("lobby_update", ({ lobby }) => {
      for (const playerId of this.#byPlayer.keys()) {
        if (!lobby.slots.some((slot) => slot.playerId === playerId)) this.#byPlayer.delete(playerId);
      }
    });
  }

  has(playerId: string, lesson: Lesson): boolean {
    return this.#byPlayer.get(playerId)?.has(lesson) ?? false;
  }

  #note(playerId: string, lessons: Lesson[]): void {
    for (const lesson of lessons) {
      if (this.has(playerId, lesson)) continue;
      this.#byPlayer.set(playerId, (this.#byPlayer.get(playerId) ?? new Set<Lesson>()).add(lesson));
      this.emit("tried", { playerId, lesson });
    }
  }
}
