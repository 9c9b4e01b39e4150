import type { Lobby } from "@romp/shared/protocol/lobby";
import { awaitedIn, lastCallText } from "../../ui/awaited.ts";
import { namesOf } from "../../ui/wording.ts";

/** What the room should do next, or who it is waiting for. */
export function lobbyHeadline(lobby: Lobby): string {
  const { slots, phase, startsInSeconds, waitingForOthers, admission, worldName } = lobby;
  if (phase === "countdown") return waitingForOthers ? "Anyone else? Scan now to join!" : "Get ready!";
  if (startsInSeconds !== null) return lastCallText(lobby);
  const people = slots.filter((slot) => slot.playerId !== null && slot.bot === null);
  if (people.length === 0) return admission === "locked" ? "This party is locked" : "Grab your phone and join in!";
  if (!people.some(({ connected }) => connected)) return "Wake your phone to carry on";

  const awaited = awaitedIn(lobby);
  if (awaited.length === people.length) {
    if (people.some(({ heroId }) => !heroId)) return "Pick a hero, then tap Ready!";
    return worldName ? "Tap Ready to drop in!" : "Warm up, then tap Ready!";
  }
  if (awaited.length > 0) return `Waiting for ${namesOf(awaited)} to get ready`;
  const open = slots.filter((slot) => slot.playerId === null).length;
  return open > 0 ? `Waiting for ${open} more to join` : "Here we go!";
}
