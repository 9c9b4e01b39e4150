import type { Assist, Lobby, Slot } from "@romp/shared/protocol/lobby";
import { capitalised } from "../../ui/wording.ts";

const ASSIST_NAMES: Record<Assist, string> = { auto_run: "Auto-run", no_jump: "No jump", no_plank: "No plank" };

type Mood = "open" | "away" | "idle" | "ready" | "busy";

/** The one thing that the room most needs to know about a seat. */
export function seatStatus({ playerId, connected, settingUp, idle, ready, heroId, bot, assists }: Slot): {
  mood: Mood;
  text: string;
} {
  if (playerId === null) return { mood: "open", text: "Scan to join" };
  if (settingUp && !idle) return { mood: "busy", text: "Setting up" };
  if (!connected) return { mood: "away", text: "Away" };
  if (idle) return { mood: "idle", text: "Still there?" };
  if (bot) return { mood: "ready", text: `${capitalised(bot)} bot` };
  if (ready) return { mood: "ready", text: "Ready!" };
  if (!heroId) return { mood: "busy", text: "Picking a hero" };
  const [assist, ...more] = assists;
  if (assist) return { mood: "busy", text: more.length > 0 ? `${assists.length} assists` : ASSIST_NAMES[assist] };
  return { mood: "busy", text: "Warming up" };
}

/** The owner is marked apart from the host only while someone else stands in for them. */
export function seatRole({ playerId }: Slot, { hostId, ownerId }: Lobby): "Host" | "Owner" | null {
  if (playerId === null) return null;
  return playerId === hostId ? "Host" : playerId === ownerId ? "Owner" : null;
}
