import type { WorldSave } from "@romp/shared/games/game";

/** JSON text, so that the game cannot alter it while it waits to be written. */
export interface Changes {
  /** Undefined when the world's own data is as it was. */
  data: string | undefined;
  characters: Map<string, string>;
}

/**
 * What the database may not have yet. A change stays here until a write of it is known to have succeeded, since a
 * write that reports failure may still have been committed.
 */
export class Unsaved {
  #data = "";
  #dataChanged = false;
  readonly #characters = new Map<string, string>();
  readonly #changedCharacters = new Map<string, string>();

  constructor(saved: WorldSave) {
    this.record(saved);
    this.written(this.changes());
  }

  get isEmpty(): boolean {
    return !this.#dataChanged && this.#changedCharacters.size === 0;
  }

  /** Takes all of a snapshot or, if it throws, none. A character that it leaves out stays as last recorded. */
  record(snapshot: WorldSave): void {
    const data = toJson(snapshot.data);
    const characters = Object.entries(snapshot.characters).map(([id, character]) => [id, toJson(character)] as const);
    this.#dataChanged ||= data !== this.#data;
    this.#data = data;
    for (const [id, json] of characters) {
      if (json === this.#characters.get(id)) continue;
      this.#characters.set(id, json);
      this.#changedCharacters.set(id, json);
    }
  }

  changes(): Changes {
    return { data: this.#dataChanged ? this.#data : undefined, characters: new Map(this.#changedCharacters) };
  }

  /** What has been recorded since `changes` were taken is still to be saved. */
  written({ data, characters }: Changes): void {
    if (data === this.#data) this.#dataChanged = false;
    for (const [id, json] of characters) if (json === this.#characters.get(id)) this.#changedCharacters.delete(id);
  }
}

const toJson = (value: unknown): string => JSON.stringify(value ?? null);
