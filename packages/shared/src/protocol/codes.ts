import { refusalWords } from "../words/refusals.ts";

export const ERROR_CODES = [
  "RATE_LIMITED",
  "INVALID_PAYLOAD",
  "NOT_IN_SESSION",
  "SESSION_NOT_FOUND",
  "SESSION_FULL",
  "GAME_STARTED",
  "INVALID_TOKEN",
  "HERO_TAKEN",
  "HERO_REQUIRED",
  "WRONG_PHASE",
  "NOT_HOST",
  "NOT_ADMITTED",
  "AUTH_FAILED",
  "NOT_OWNER",
  "WORLD_OPEN",
  "FORBIDDEN",
  "SERVER_FULL",
  "INTERNAL",
  "CONFLICT",
  "NOT_FOUND",
  // Only HTTP routes answer with this.
  "VALIDATION_ERROR",
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** Why a socket was closed. Colyseus reserves 4000–4010. */
export const CLOSE = {
  left: 1000,
  serverStopping: 1001,
  neverJoined: 1008,
  tryAgain: 1013,
  authFailed: 4101,
  notOwner: 4102,
  replaced: 4103,
  removed: 4104,
  idle: 4105,
  sessionEnded: 4106,
  notAdmitted: 4107,
} as const;

export type CloseCode = (typeof CLOSE)[keyof typeof CLOSE];

export type Reason = keyof typeof refusalWords;
export type ReasonParams<Key extends Reason> = Parameters<(typeof refusalWords)[Key]>;
type Params = Record<string, string | number>;

/** A refusal as it is sent. `message` is English; `reason` and `params` let a client use its own words. */
export interface RefusalData {
  code: ErrorCode;
  message: string;
  /** A newer server's may be unknown here. */
  reason?: Reason;
  /** `also` names further reasons, between spaces, when several things are wrong at once. */
  params?: Params;
  /** Where to go instead, when there is such a place. */
  link?: string;
}

/** A refusal in this side's own words, or in the sender's if those are missing or need something that was not sent. */
export function sayRefusal({ message, reason, params = {} }: RefusalData): string {
  const reasons = [reason, ...(params.also ? String(params.also).split(" ") : [])];
  try {
    return reasons.map((key) => refusalWords[key as Reason](params as never)).join(" ");
  } catch {
    return message;
  }
}

/** A request turned down for a reason that its sender is told. Whatever throws one has changed nothing. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  readonly reason: Reason | undefined;
  readonly params: Params;

  private constructor(code: ErrorCode, message: string, reason?: Reason, params: Params = {}) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }

  static of<Key extends Reason>(code: ErrorCode, reason: Key, ...[params]: ReasonParams<Key>): Refusal {
    return new Refusal(code, refusalWords[reason](params as never), reason, params as Params);
  }

  /** One that was heard. Its message is ready to show. */
  static from(data: RefusalData): Refusal {
    return new Refusal(data.code, sayRefusal(data), data.reason, data.params);
  }

  get link(): string | undefined {
    return this.params.link?.toString();
  }

  /** For an `error` message. */
  get data(): RefusalData {
    const { code, message, reason, params, link } = this;
    return { code, message, reason, params, ...(link && { link }) };
  }
}

/**
 * A failed colyseus.js join carries only a number and a text, so the text starts with our code. A client may show all
 * that follows, so only one that asks for the reason gets it, as a last line of JSON.
 */
export function refusalToText({ code, message, reason, params }: Refusal, withReason = false): string {
  return `${code}: ${message}${withReason ? `\n${JSON.stringify({ reason, params })}` : ""}`;
}

export function refusalFromText(text: string): Refusal | null {
  const [, prefix, message = "", json = "{}"] = /^(\w+): (.*?)(?:\n(\{[^\n]*\}))?$/s.exec(text) ?? [];
  const code = ERROR_CODES.find((known) => known === prefix);
  return code ? Refusal.from({ ...(JSON.parse(json) as Partial<RefusalData>), code, message }) : null;
}
