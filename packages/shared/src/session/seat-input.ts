import type { BotIntent } from "../games/game.ts";
import { foldInput } from "../input/fold.ts";
import type { InputMessage } from "../protocol/client-messages.ts";
import { markActive } from "./idle.ts";
import type { Seat, Session } from "./session.ts";

export function applyInput(session: Session, seat: Seat, message: InputMessage, nowMs: number): void {
  const effect = foldInput(seat.input, message, nowMs);
  if (effect === "resting") return;
  markActive(session, seat, nowMs);
  const { playerId, input } = seat;
  if (effect === "edge") session.outbox.push({ kind: "edge", playerId, state: input.state });
  else if (effect !== "activity") session.outbox.push({ kind: "oneShot", playerId, type: effect });
}

/** A bot has no shortcut: it sends what a phone would. */
export function applyIntent(session: Session, seat: Seat, intent: BotIntent, nowMs: number): void {
  const messages: InputMessage[] = [
    { kind: "input", type: "phone:running_state", data: { intensity: intent.intensity } },
    { kind: "input", type: "phone:lane_position", data: { lane: intent.lane } },
    { kind: "input", type: "phone:plank_state", data: { active: intent.plank } },
  ];
  if (intent.oneShot) messages.push({ kind: "input", type: `phone:${intent.oneShot}`, data: {} });
  for (const message of messages) applyInput(session, seat, message, nowMs);
}
