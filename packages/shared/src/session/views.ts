import { tell } from "./notices.ts";
import { isPerson } from "./roster.ts";
import type { Play, Session } from "./session.ts";

const DISPLAYS = "";

/** Tells a seat, or with null the displays, what the game shows them. Unless `again`, only if that has changed. */
export function sendView(session: Session, play: Play, playerId: string | null, again = false): void {
  const json = JSON.stringify(session.game.view?.(play.state, playerId));
  if (json === undefined || (!again && json === play.views.get(playerId ?? DISPLAYS))) return;
  play.views.set(playerId ?? DISPLAYS, json);
  // A copy, since the game goes on changing its state in place while this waits in the outbox.
  const data = { timeMs: Math.round(play.ticks * session.rules.tickMs), view: JSON.parse(json) };
  tell(session, playerId === null ? "displays" : { id: playerId }, "game:view", data);
}

export function sendChangedViews(session: Session, play: Play): void {
  if (!session.game.view) return;
  sendView(session, play, null);
  for (const seat of session.seats) if (seat.playing && isPerson(seat)) sendView(session, play, seat.playerId);
}
