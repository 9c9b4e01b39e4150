import type { Lobby } from "@romp/shared/protocol/lobby";
import { awaitedIn, lastCallText } from "../../ui/awaited.ts";
import { namesOf } from "../../ui/wording.ts";
import { commonWords } from "../../words/common.ts";
import { lobbyWords } from "../../words/lobby.ts";
import { handsCall } from "../webcam/hands-call.ts";

/** What the room should do next, or who it is waiting for. */
export function lobbyHeadline(lobby: Lobby): string {
  const { slots, phase, startsInSeconds, waitingForOthers, admission, worldName } = lobby;
  if (phase === "countdown") return waitingForOthers ? lobbyWords.anyoneElse() : lobbyWords.getReady();
  if (startsInSeconds !== null) return lastCallText(lobby);
  const people = slots.filter((slot) => slot.playerId !== null && slot.bot === null);
  if (people.length === 0) return admission === "locked" ? lobbyWords.locked() : lobbyWords.empty();
  if (!people.some(({ connected }) => connected)) return lobbyWords.allAway();

  const awaited = awaitedIn(lobby);
  if (awaited.length === people.length) {
    const byHands = handsCall(lobby, "ready");
    if (byHands) return byHands;
    if (people.some(({ heroId }) => !heroId)) return lobbyWords.pickHero();
    return worldName ? lobbyWords.dropIn() : lobbyWords.warmUp();
  }
  if (awaited.length > 0) return lobbyWords.waitingFor({ names: namesOf(awaited) });
  const open = slots.filter((slot) => slot.playerId === null).length;
  return open > 0 ? commonWords.waitingForMore({ count: open }) : lobbyWords.allReady();
}
