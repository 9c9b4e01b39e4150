import { type ErrorCode, Refusal } from "@romp/shared/protocol/codes";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import type { z } from "zod";

const STATUSES: Partial<Record<ErrorCode, number>> = {
  VALIDATION_ERROR: 400,
  INVALID_PAYLOAD: 400,
  AUTH_FAILED: 401,
  FORBIDDEN: 403,
  NOT_OWNER: 403,
  NOT_FOUND: 404,
  SESSION_NOT_FOUND: 404,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  SERVER_FULL: 503,
};

export const MAX_BODY_BYTES = 4096;

/** Any other refusal is a conflict with how things stand. */
export const statusOf = (code: ErrorCode): number => STATUSES[code] ?? 409;

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number; type?: string }, _request, response, _next) => {
    const { status = 500, type } = error;
    const answer = (status: number, code: ErrorCode, text: string): void =>
      void response.status(status).json({ error: text, code });
    if (response.headersSent) response.destroy();
    else if (error instanceof Refusal) answer(statusOf(error.code), error.code, error.message);
    else if (status === 413) answer(status, "VALIDATION_ERROR", `A body holds at most ${MAX_BODY_BYTES} bytes.`);
    // The parser's own message quotes the body, which may hold a password.
    else if (type === "entity.parse.failed") answer(status, "VALIDATION_ERROR", "The body is not a JSON object.");
    else if (status < 500) answer(status, "VALIDATION_ERROR", error.message);
    else {
      log.error({ err: error }, "A request failed");
      answer(500, "INTERNAL", "Something went wrong. Try again.");
    }
  };
}

/** The schema's messages are shown to people as they are, so each is a whole sentence. */
export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Refusal("VALIDATION_ERROR", parsed.error.issues.map(({ message }) => message).join(" "));
}
