import { CLOSE, type ErrorCode, Refusal, refusalFromText, refusalToText } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { CloseCode, ServerError } from "colyseus";
import type { Services } from "./services.ts";

const RATE_NOTICE_GAP_MS = 1000;
/** How many frames may wait behind one that needs the database. */
const MAX_BACKLOG = 200;

/** The refusals that a failed colyseus.js join gives a number of their own. */
export const REFUSAL_NUMBERS: Partial<Record<ErrorCode, number>> = {
  AUTH_FAILED: CLOSE.authFailed,
  NOT_OWNER: CLOSE.notOwner,
};

/** What to tell the sender, counted. Anything unforeseen is logged, and its details stay here. */
export function refusalFor(error: unknown, { log, metrics }: Services): Refusal {
  if (!(error instanceof Refusal)) log.error({ err: error }, "A request failed");
  const refusal = error instanceof Refusal ? error : Refusal.of("INTERNAL", "internal");
  metrics.refused.inc({ reason: refusal.code });
  return refusal;
}

/** The same, in the form that Colyseus passes on when a join fails. */
export function joinError(error: unknown, services: Services, withReason: boolean): ServerError {
  const refusal = refusalFor(error, services);
  return new ServerError(REFUSAL_NUMBERS[refusal.code] ?? CloseCode.WITH_ERROR, refusalToText(refusal, withReason));
}

/** Colyseus passes on only the message of what `onCreate` throws. */
export function rethrowAsText(error: unknown): never {
  throw error instanceof Refusal ? new Error(refusalToText(error, true)) : error;
}

export function rethrowRefusal(error: Error): never {
  throw refusalFromText(error.message) ?? error;
}

/** One socket's frames. It holds them to the rate limit, keeps them in order, and answers a refusal with `error`. */
export class Inbox {
  readonly #services: Services;
  readonly #reply: (message: ServerMessage) => void;
  /** A token bucket. rate-limiter-flexible answers with a promise, which every jump would then wait for. */
  #allowance: number;
  #countedAtMs = 0;
  #toldOfRateAtMs = Number.NEGATIVE_INFINITY;
  #backlog: (() => void)[] | null = null;

  constructor(services: Services, reply: (message: ServerMessage) => void) {
    this.#services = services;
    this.#reply = reply;
    this.#allowance = services.settings.RATE_LIMIT_PER_SEC;
  }

  get hasJustSpoken(): boolean {
    return this.#services.clock.now() - this.#countedAtMs < 1000;
  }

  /** Calls `read` in its turn. A frame over the limit is never decoded, so a flood costs next to nothing. */
  accept(read: () => void): void {
    const { clock, metrics, settings } = this.#services;
    const perSecond = settings.RATE_LIMIT_PER_SEC;
    const nowMs = clock.now();
    this.#allowance = Math.min(perSecond, this.#allowance + ((nowMs - this.#countedAtMs) * perSecond) / 1000);
    this.#countedAtMs = nowMs;
    if (this.#allowance >= 1 && (this.#backlog?.length ?? 0) < MAX_BACKLOG) {
      this.#allowance--;
      this.#inTurn(read);
    } else if (nowMs - this.#toldOfRateAtMs < RATE_NOTICE_GAP_MS) metrics.refused.inc({ reason: "RATE_LIMITED" });
    else {
      this.#toldOfRateAtMs = nowMs;
      this.#refuse(Refusal.of("RATE_LIMITED", "tooFast", { perSecond }));
    }
  }

  /** Acts on a frame that has been read. If that takes time, later frames wait for it. */
  handle(action: () => Promise<void> | void): void {
    try {
      const waiting = action();
      if (waiting) void this.#holdUntil(waiting);
    } catch (error) {
      this.#refuse(error);
    }
  }

  async #holdUntil(waiting: Promise<void>): Promise<void> {
    const backlog: (() => void)[] = [];
    this.#backlog = backlog;
    await waiting.catch((error: unknown) => this.#refuse(error));
    this.#backlog = null;
    for (const read of backlog) this.#inTurn(read);
  }

  #inTurn(read: () => void): void {
    if (this.#backlog) return void this.#backlog.push(read);
    try {
      read();
    } catch {
      this.#refuse(Refusal.of("INVALID_PAYLOAD", "unreadableFrame"));
    }
  }

  #refuse(error: unknown): void {
    this.#reply({ type: "error", data: refusalFor(error, this.#services).data });
  }
}
