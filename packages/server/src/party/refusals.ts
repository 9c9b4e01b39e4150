import { Refusal } from "@romp/shared/protocol/codes";
import type { Services } from "../room/services.ts";

/** What to tell the sender, counted. Anything unforeseen is logged, and its details stay here. */
export function refusalFor(error: unknown, { log, metrics }: Services): Refusal {
  if (!(error instanceof Refusal)) log.error({ err: error }, "A request failed");
  const refusal = error instanceof Refusal ? error : new Refusal("INTERNAL", "Something went wrong. Try again.");
  metrics.refused.inc({ reason: refusal.code });
  return refusal;
}
