/** The host's choices for a run by the clock. */
import type { ClockPlan } from "../../../protocol/clock.ts";
import { Refusal } from "../../../protocol/codes.ts";
import type { Session } from "../../session.ts";

/** With null, a Cup has its rounds and votes again. In the finale it is for the next Cup. */
export function setClock(session: Session, plan: ClockPlan | null): void {
  const { cup, offer, options } = session;
  if (cup && cup.stage !== "opening" && cup.stage !== "finale") throw Refusal.of("WRONG_PHASE", "cupUnderWay");
  for (const id of plan?.games ?? []) offer.named(id);
  session.clockPlan = plan && { ...plan, games: [...new Set(plan.games)] };
  if (cup?.stage === "opening") cup.rounds = Number(options.rounds);
}

/** A plan from another party, without the games that this server does not have. */
export function fitPlan({ offer }: Session, plan: ClockPlan | null = null): ClockPlan | null {
  return plan && { ...plan, games: [...new Set(plan.games)].filter((id) => offer.find(id)) };
}
