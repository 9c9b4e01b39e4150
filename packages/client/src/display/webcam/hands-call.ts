import type { Lobby } from "@romp/shared/protocol/lobby";
import { tabStorage } from "../../net/storage.ts";
import { webcamWords } from "../../words/webcam.ts";

/** Is in the tab's storage while its camera is on. */
export const WEBCAM_KEY = "romp:webcam";

export function hasWebcamPlayers({ slots }: Lobby): boolean {
  return tabStorage.getItem(WEBCAM_KEY) !== null && slots.some(({ playsWith }) => playsWith === "screen");
}

/** What to say in place of "tap Ready" or "tap Again" to a room where somebody has nothing to tap. */
export function handsCall(lobby: Lobby, question: "ready" | "again"): string | null {
  if (!hasWebcamPlayers(lobby)) return null;
  const hasPhones = lobby.slots.some(({ connected, bot, playsWith }) => connected && !bot && playsWith !== "screen");
  return webcamWords[hasPhones ? (`${question}ByHandsOrTap` as const) : (`${question}ByHands` as const)]();
}
