import { Refusal } from "@romp/shared/protocol/codes";
import { MAX_WORLD_FILE_KB } from "@romp/shared/protocol/home";
import { api } from "../../net/api.ts";
import type { PlayerMemory } from "../../net/player-memory.ts";
import type { RequestOptions } from "../../net/request.ts";

export interface WorldListing {
  id: string;
  name: string;
  seed: number;
  createdAt: string;
  /** The session that has it open. */
  openIn?: string;
  /** It has no account, and this phone has a key to it. */
  isHome?: boolean;
}

/** The worlds that this phone can look after: its account's, and the homes that it has a key to. */
export class Shelf {
  readonly #memory: PlayerMemory;

  constructor(memory: PlayerMemory) {
    this.#memory = memory;
  }

  async list(): Promise<WorldListing[]> {
    const [owned, homes] = await Promise.all([this.#isSignedIn ? this.#list(false) : [], this.#list(true)]);
    return [...owned, ...homes];
  }

  create(name: string): Promise<WorldListing> {
    return this.#add("/worlds", { name });
  }

  async import(file: File): Promise<WorldListing> {
    // A video picked by mistake is not worth sending.
    if (file.size > MAX_WORLD_FILE_KB * 1024) {
      throw Refusal.of("VALIDATION_ERROR", "worldFileTooLarge", { maxKb: MAX_WORLD_FILE_KB });
    }
    return this.#add("/worlds/import", file);
  }

  async export({ id, name, isHome }: WorldListing): Promise<File> {
    const contents = await api(`/worlds/${id}/export`, this.#proof(isHome));
    return new File([JSON.stringify(contents)], `${name}.romp.json`, { type: "application/json" });
  }

  async rename({ id, isHome }: WorldListing, name: string): Promise<void> {
    await api(`/worlds/${id}`, { method: "PATCH", body: { name }, ...this.#proof(isHome) });
  }

  async claim({ id }: WorldListing): Promise<void> {
    await api(`/worlds/${id}/claim`, { method: "POST", body: this.#proof(true), ...this.#proof(false) });
  }

  async delete({ id, isHome }: WorldListing): Promise<void> {
    await api(`/worlds/${id}`, { method: "DELETE", ...this.#proof(isHome) }).catch((error: unknown) => {
      // Another phone got there first.
      if (!(error instanceof Refusal && error.code === "NOT_FOUND")) throw error;
    });
  }

  get #isSignedIn(): boolean {
    return this.#memory.get("accountToken") !== undefined;
  }

  #proof(isHome: boolean | undefined): RequestOptions {
    return isHome ? { deviceId: this.#memory.get("deviceId") } : { accountToken: this.#memory.get("accountToken") };
  }

  async #list(isHome: boolean): Promise<WorldListing[]> {
    const { worlds } = await api<{ worlds: WorldListing[] }>("/worlds", this.#proof(isHome));
    return worlds.map((world) => ({ ...world, isHome }));
  }

  async #add(path: string, body: object): Promise<WorldListing> {
    const isHome = !this.#isSignedIn;
    const { world } = await api<{ world: WorldListing }>(path, { method: "POST", body, ...this.#proof(isHome) });
    return { ...world, isHome };
  }
}
