import { tell } from "./notices.ts";
import { isMatchUnderWay } from "./roster.ts";
import type { Session } from "./session.ts";
import { putSetupAway, takeSetupOut } from "./setups.ts";

/**
 * Takes up a change in the games on offer, between matches, so that rules and faces change together. A party whose game
 * is withdrawn keeps it until the host picks another, and a world keeps the rules that it was opened with.
 */
export function followOffer(session: Session, nowMs: number): void {
  const { offer } = session;
  if (session.games === offer.games || session.phase === "countdown" || isMatchUnderWay(session)) return;
  session.games = offer.games;
  tell(session, "everyone", "games_changed", {});
  const edited = offer.find(session.game.id);
  if (!edited?.match || edited === session.game || session.world) return;
  // A Cup's bots and options are its own, and not this round's game's.
  if (session.cup) return void Object.assign(session, { game: edited, changed: true });
  putSetupAway(session);
  session.game = edited;
  takeSetupOut(session, nowMs);
  session.changed = true;
}
