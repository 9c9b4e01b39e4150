import type { Assist, Lobby, Slot } from "@romp/shared/protocol/lobby";

const ASSIST_NAMES: Record<Assist, string> = { auto_run: "Auto-run", no_jump: "No jump", no_plank: "No plank" };

type Mood = "open" | "away" | "idle" | "ready" | "choosing" | "warming";

/** The one thing that the room most needs to know about a seat. */
export function seatStatus({ playerId, connected, idle, ready, heroId, bot }: Slot): { mood: Mood; text: string } {
  if (playerId === null) return { mood: "open", text: "Scan to join" };
  if (!connected) return { mood: "away", text: "Away" };
  if (idle) return { mood: "idle", text: "Still there?" };
  if (bot) return { mood: "ready", text: `${bot.charAt(0).toUpperCase()}${bot.slice(1)} bot` };
  if (ready) return { mood: "ready", text: "Ready!" };
  return heroId ? { mood: "warming", text: "Warming up" } : { mood: "choosing", text: "Picking a hero" };
}

/** The owner is marked apart from the host only while someone else stands in for them. */
export function seatRole({ playerId }: Slot, { hostId, ownerId }: Lobby): "Host" | "Owner" | null {
  if (playerId === null) return null;
  return playerId === hostId ? "Host" : playerId === ownerId ? "Owner" : null;
}

export function assistNames({ assists }: Slot): string[] {
  return assists.map((assist) => ASSIST_NAMES[assist]);
}
