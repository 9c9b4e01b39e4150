import { type Reason, type ReasonParams, Refusal, refusalToText } from "@romp/shared/protocol/codes";

/** A message for a zod schema, which takes only text. `parseBody` reads the reason back out of it. */
export function problem<Key extends Reason>(reason: Key, ...params: ReasonParams<Key>): string {
  return refusalToText(Refusal.of("VALIDATION_ERROR", reason, ...params), true);
}
