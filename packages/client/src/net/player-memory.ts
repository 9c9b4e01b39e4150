import { sessionIdOf } from "@romp/shared/protocol/invite";
import { language } from "@romp/shared/words/language";
import { nanoid } from "nanoid";
import type { Entry } from "./reservation.ts";
import { deviceStorage, type SafeStorage } from "./storage.ts";

/** What a player's browser remembers, under one prefix. */
export class PlayerMemory {
  readonly #storage: SafeStorage;
  readonly #prefix: string;
  readonly #canWatch: boolean;

  /** A phone has one player. A display keeps each keyboard or gamepad player under a prefix of their own. */
  constructor(storage: SafeStorage = deviceStorage, prefix = "romp", { canWatch = true } = {}) {
    this.#canWatch = canWatch;
    this.#storage = storage;
    this.#prefix = prefix;
    this.set("deviceId", this.get("deviceId") ?? nanoid());
  }

  get(key: MemoryKey): string | undefined {
    return this.#storage.getItem(`${this.#prefix}:${key}`) ?? undefined;
  }

  set(key: MemoryKey, value: string | undefined): void {
    if (value === undefined) this.#storage.removeItem(`${this.#prefix}:${key}`);
    else this.#storage.setItem(`${this.#prefix}:${key}`, value);
  }

  /** How this player asks to join. `joinId` is a session's id, or an invite. */
  entryTo(joinId: string, handover?: string): Entry {
    const data = {
      sessionId: joinId,
      name: this.get("name"),
      token: this.get(`token:${sessionIdOf(joinId)}`),
      handover,
      evenMidGame: true,
      language: language(),
      ...(this.#canWatch && { audience: true, wantsSeat: !this.get(`watching:${sessionIdOf(joinId)}`) }),
      deviceId: this.get("deviceId"),
      accountToken: this.get("accountToken"),
    };
    return { type: "phone:join", data };
  }
}

type MemoryKey = "name" | "deviceId" | "accountToken" | `${"token" | "watching"}:${string}`;
