import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { HINT_TEXT } from "../../ui/hint-text.ts";
import type { PoseReading } from "./classifier/reading.ts";

/** One thing to say to someone three metres away. The tone is a colour, which carries further than words. */
export interface Guidance {
  text: string;
  tone: "fix" | "ask" | "good" | "calm";
  /** 0–1, of whatever the player is holding still for. */
  progress?: number;
}

interface Situation {
  reading: PoseReading;
  lobby: Pick<Lobby, "phase" | "paused" | "startsInSeconds">;
  slot: Pick<Slot, "ready" | "playing" | "idle">;
  awaitsHands: boolean;
  /** How the game just played went for them. */
  verdict: string | null;
}

export function guidanceFor({ reading, lobby, slot, awaitsHands, verdict }: Situation): Guidance {
  const { hint, status } = reading;
  if (lobby.phase === "playing" && !slot.playing) return { text: "You're in the next race", tone: "calm" };
  if (lobby.phase === "results" && verdict !== null && !awaitsHands && !slot.ready) {
    return { text: verdict, tone: "good" };
  }
  if (hint && hint !== "stand_still") return { text: HINT_TEXT[hint], tone: "fix" };
  if (status === "lost") return { text: HINT_TEXT.no_person, tone: "fix" };
  if (status === "calibrating") {
    return { text: HINT_TEXT.stand_still, tone: "ask", progress: reading.calibrationProgress };
  }
  if (slot.idle) return { text: "Move to keep your seat", tone: "fix" };
  if (lobby.paused) return { text: "Paused", tone: "calm" };
  if (awaitsHands) {
    const prompt = lobby.phase === "results" ? "Hands up for a rematch" : "Hands up when ready";
    const text = lobby.startsInSeconds ? `Hands up! Starting in ${lobby.startsInSeconds}` : prompt;
    return { text, tone: "ask", progress: reading.handsUpProgress };
  }
  if (lobby.phase !== "playing") return { text: slot.ready ? "Ready!" : "I see you", tone: "good" };
  if (reading.plank || reading.heldSquat) return { text: "Hold it!", tone: "good" };
  return { text: reading.intensity > 0 ? "Go, go, go!" : "Knees up!", tone: "good" };
}
