import type { Lobby } from "@romp/shared/protocol/lobby";
import { webcamWords } from "../../words/webcam.ts";

export function hasWebcamPlayers({ slots }: Lobby): boolean {
  return slots.some(({ connected, device }) => connected && device === "webcam");
}

/** What to say in place of "tap Ready" or "tap Again" to a room where somebody has nothing to tap. */
export function handsCall(lobby: Lobby, question: "ready" | "again"): string | null {
  if (!hasWebcamPlayers(lobby)) return null;
  const hasPhones = lobby.slots.some(({ connected, bot, playsWith }) => connected && !bot && playsWith !== "screen");
  return webcamWords[hasPhones ? (`${question}ByHandsOrTap` as const) : (`${question}ByHands` as const)]();
}
