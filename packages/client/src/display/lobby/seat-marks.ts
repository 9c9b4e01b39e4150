import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { lobbyWords } from "../../words/lobby.ts";

type Mood = "open" | "away" | "idle" | "ready" | "busy";

/** The one thing that the room most needs to know about a seat. */
export function seatStatus({ playerId, connected, settingUp, idle, ready, heroId, bot, assists }: Slot): {
  mood: Mood;
  text: string;
} {
  if (playerId === null) return { mood: "open", text: lobbyWords.seatOpen() };
  if (settingUp && !idle) return { mood: "busy", text: lobbyWords.settingUp() };
  if (!connected) return { mood: "away", text: lobbyWords.away() };
  if (idle) return { mood: "idle", text: lobbyWords.idle() };
  if (bot) return { mood: "ready", text: lobbyWords.bot({ skill: bot }) };
  if (ready) return { mood: "ready", text: lobbyWords.ready() };
  if (!heroId) return { mood: "busy", text: lobbyWords.picking() };
  const [assist, ...more] = assists;
  if (assist)
    return {
      mood: "busy",
      text: more.length > 0 ? lobbyWords.assists({ count: assists.length }) : lobbyWords[assist](),
    };
  return { mood: "busy", text: lobbyWords.warmingUp() };
}

/** The owner is marked apart from the host only while someone else stands in for them. */
export function seatRole({ playerId }: Slot, { hostId, ownerId }: Lobby): string | null {
  if (playerId === null) return null;
  return playerId === hostId ? lobbyWords.host() : playerId === ownerId ? lobbyWords.owner() : null;
}
