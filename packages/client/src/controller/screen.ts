/** What the phone shows and says, as functions of the lobby. */

import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { awaitedIn, lastCallText } from "../ui/awaited.ts";
import { isolated, namesOf } from "../ui/wording.ts";
import { commonWords } from "../words/common.ts";
import { phoneWords } from "../words/phone.ts";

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
  if (late.length > 0) return phoneWords.waitingFor({ names: namesOf(late) });
  const empty = lobby.slots.filter(({ playerId }) => playerId === null).length;
  return empty > 0 ? commonWords.waitingForMore({ count: empty }) : phoneWords.everyoneIn();
}

/** The one line that says what happens next. */
export function promptOf(lobby: Lobby, own: Slot, screen: Screen): string {
  const { phase, paused, secondsLeft, startsInSeconds, waitingForOthers, worldName, cup } = lobby;
  if (lobby.pausedByHost) return phoneWords.pausedByHost();
  if (paused) return secondsLeft === null ? phoneWords.paused() : phoneWords.resuming({ seconds: secondsLeft });
  if (screen === "playing") return "";
  if (screen === "watching" && !own.heroId) return phoneWords.watchingNoHero();
  if (screen === "watching") return phoneWords.watching();
  if (cup?.stage === "vote") {
    if (own.vote) return own.heroId ? phoneWords.voted() : phoneWords.pickHero();
    return cup.roundsScored + 1 === cup.rounds ? phoneWords.voteForLast() : phoneWords.vote();
  }
  if (cup?.stage === "card" && !own.ready && own.heroId) return phoneWords.tryControls();
  if (phase === "countdown" && own.ready && secondsLeft !== null) {
    return (waitingForOthers ? phoneWords.startingOpen : phoneWords.starting)({ seconds: secondsLeft });
  }
  if (own.ready) return waitingText(lobby);
  const startsIn = phase === "countdown" ? secondsLeft : startsInSeconds;
  if (startsIn !== null) return (own.heroId ? phoneWords.hurryReady : phoneWords.hurryHero)({ seconds: startsIn });
  if (!own.heroId) return phoneWords.pickHero();
  if (screen === "results") return cup ? phoneWords.anotherCup() : phoneWords.rematch();
  return worldName ? phoneWords.visit({ world: isolated(worldName) }) : phoneWords.tryControls();
}

/** Who holds the controls, and for whom. */
export function hostLineOf({ slots, hostId, ownerId, ownerOnline }: Lobby, ownId: string | null): string {
  const nameOf = (id: string | null): string => isolated(slots.find((slot) => slot.playerId === id)?.name ?? "");
  if (hostId === null) return "";
  const names = { host: nameOf(hostId), owner: nameOf(ownerId) };
  if (ownerId === null || ownerOnline) return hostId === ownId ? phoneWords.youHost() : phoneWords.otherHosts(names);
  return hostId === ownId ? phoneWords.youStandIn(names) : phoneWords.otherStandsIn(names);
}
