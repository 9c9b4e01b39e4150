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
  // Only HTTP routes answer with these.
  "VALIDATION_ERROR",
  "CONFLICT",
  "NOT_FOUND",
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

/** The message of the `INVALID_TOKEN` that a removed player draws. A page tells it from an expired seat by this. */
export const REMOVED_BY_HOST = "The host took you out of this party.";

/** A request turned down for a reason that its sender is told. Whatever throws one has changed nothing. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  /** Where to go instead, when there is such a place. */
  readonly link: string | undefined;

  constructor(code: ErrorCode, message: string, link?: string) {
    super(message);
    this.code = code;
    this.link = link;
  }
}

/** A failed colyseus.js join carries only a number and a text, so the text starts with our code. */
export function refusalToText(refusal: Refusal): string {
  return `${refusal.code}: ${refusal.message}`;
}

export function refusalFromText(text: string): Refusal | null {
  const code = ERROR_CODES.find((candidate) => text.startsWith(`${candidate}: `));
  return code ? new Refusal(code, text.slice(code.length + 2)) : null;
}
