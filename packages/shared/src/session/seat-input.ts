import type { BotIntent } from "../games/game.ts";
import { foldInput } from "../input/fold.ts";
import type { InputMessage } from "../protocol/client-messages.ts";
import { markActive } from "./idle.ts";
import { tell } from "./notices.ts";
import type { Seat, Session } from "./session.ts";

export function applyInput(session: Session, seat: Seat, message: InputMessage, nowMs: number): void {
  const effect = foldInput(seat.input, message, nowMs);
  if (effect === "resting") return;
  markActive(session, seat, nowMs);
  const { playerId, input } = seat;
  if (effect === "edge") session.outbox.push({ kind: "edge", playerId, state: input.state });
  else if (effect === "choice") {
    if (session.phase !== "playing") tell(session, "displays", "input:chose", { playerId });
  } else if (effect !== "activity")
    tell(session, "displays", "input:event", { playerId, type: effect, serverT: Math.round(nowMs) });
}

/** A bot has no shortcut: it sends what a phone would. */
export function applyIntent(session: Session, seat: Seat, intent: BotIntent, nowMs: number): void {
  const { oneShot, choice, command, ...held } = intent;
  if (command) seat.commands.push(command);
  applyInput(session, seat, { kind: "input", type: "phone:input", data: held }, nowMs);
  if (oneShot) applyInput(session, seat, { kind: "input", type: `phone:${oneShot}`, data: {} }, nowMs);
  if (typeof choice === "number")
    applyInput(session, seat, { kind: "input", type: "phone:choice", data: { index: choice } }, nowMs);
}
