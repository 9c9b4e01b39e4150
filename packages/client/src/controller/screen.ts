/** What the phone shows and says, as functions of the lobby. */
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { awaitedIn, lastCallText } from "../ui/awaited.ts";
import { isolated, namesOf } from "../ui/wording.ts";

export type Screen = "lobby" | "playing" | "watching" | "results";

/** A world can be dropped into, so someone outside it gets the lobby where a match would have them watch. */
export function screenOf({ phase }: Lobby, own: Slot, isWorld: boolean): Screen {
  if (phase === "results") return "results";
  if (phase !== "playing") return "lobby";
  if (own.playing) return "playing";
  return isWorld ? "lobby" : "watching";
}

function waitingText(lobby: Lobby): string {
  const late = awaitedIn(lobby);
  if (lobby.startsInSeconds !== null) return lastCallText(lobby);
  if (late.length > 0) return `Waiting for ${namesOf(late)}`;
  const empty = lobby.slots.filter(({ playerId }) => playerId === null).length;
  return empty > 0 ? `Waiting for ${empty} more to join` : "Everyone's in!";
}

/** The one line that says what happens next. */
export function promptOf(lobby: Lobby, own: Slot, screen: Screen): string {
  const { phase, paused, secondsLeft, startsInSeconds, waitingForOthers, worldName } = lobby;
  if (paused) return secondsLeft === null ? "Paused until the big screen is back" : `Resuming in ${secondsLeft}`;
  if (screen === "playing") return "";
  if (screen === "watching" && !own.heroId) return "A game is under way. Pick your hero for the next!";
  if (screen === "watching") return "You're watching this one. You can play in the next!";
  if (phase === "countdown" && own.ready) {
    return `Starting in ${secondsLeft}${waitingForOthers ? ". Friends can still join!" : ""}`;
  }
  if (own.ready) return waitingText(lobby);
  const startsIn = phase === "countdown" ? secondsLeft : startsInSeconds;
  if (startsIn !== null) return `Starting in ${startsIn}. Quick, ${own.heroId ? "tap Ready" : "pick your hero"}!`;
  if (!own.heroId) return "Pick your hero";
  if (screen === "results") return "Rematch? Tap Ready!";
  return worldName ? `Tap Ready to visit ${isolated(worldName)}` : "Try the controls, then tap Ready";
}

/** Who holds the controls, and for whom. */
export function hostLineOf({ slots, hostId, ownerId, ownerOnline }: Lobby, ownId: string | null): string {
  const nameOf = (id: string | null): string => isolated(slots.find((slot) => slot.playerId === id)?.name ?? "");
  if (hostId === null) return "";
  const host = hostId === ownId ? "You're the host" : `${nameOf(hostId)} is the host`;
  return ownerId === null || ownerOnline ? host : `${host} while ${nameOf(ownerId)} is away`;
}
