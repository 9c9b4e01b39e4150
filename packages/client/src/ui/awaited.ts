import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { commonWords } from "../words/common.ts";
import { namesOf } from "./wording.ts";

/** Whom the start waits for. Without a player count, that is nobody who is simply away. */
export function awaitedIn({ slots, playerCount }: Lobby): Slot[] {
  return slots.filter(
    ({ playerId, ready, connected, settingUp }) =>
      playerId !== null && (connected ? !ready : settingUp || playerCount !== null),
  );
}

export function lastCallText(lobby: Lobby): string {
  return commonWords.lastCall({ seconds: lobby.startsInSeconds ?? 0, names: namesOf(awaitedIn(lobby)) });
}
