import { type ErrorCode, Refusal, refusalFromText } from "@romp/shared/protocol/codes";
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

export function errorBody({ message, code, reason, params }: Refusal): object {
  return { error: message, code, reason, params };
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number; type?: string }, _request, response, _next) => {
    const { status = 500, type } = error;
    const answer = (status: number, refusal: Refusal): void => void response.status(status).json(errorBody(refusal));
    if (response.headersSent) response.destroy();
    else if (error instanceof Refusal) answer(statusOf(error.code), error);
    else if (status === 413)
      answer(status, Refusal.of("VALIDATION_ERROR", "bodyTooLarge", { maxBytes: MAX_BODY_BYTES }));
    // The parser's own message quotes the body, which may hold a password.
    else if (type === "entity.parse.failed") answer(status, Refusal.of("VALIDATION_ERROR", "bodyNotJson"));
    else if (status < 500) answer(status, Refusal.of("VALIDATION_ERROR", "badRequest", { detail: error.message }));
    else {
      log.error({ err: error }, "A request failed");
      answer(500, Refusal.of("INTERNAL", "internal"));
    }
  };
}

/** Refuses with everything that is wrong. The schema's messages should each come from `problem`. */
export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(
    ({ message }) => refusalFromText(message) ?? Refusal.of("VALIDATION_ERROR", "badRequest", { detail: message }),
  );
  const [reason, ...also] = problems.map((each) => each.reason);
  const params = Object.assign(also.length > 0 ? { also: also.join(" ") } : {}, ...problems.map((each) => each.params));
  throw Refusal.from({
    code: "VALIDATION_ERROR",
    message: problems.map(({ message }) => message).join(" "),
    reason,
    params,
  });
}
