import { Refusal } from "@romp/shared/protocol/codes";
import type { z } from "zod";

/** The schema's messages are shown to people as they are, so each is a whole sentence. */
export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Refusal("VALIDATION_ERROR", parsed.error.issues.map(({ message }) => message).join(" "));
}
