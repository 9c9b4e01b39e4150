import type { Move } from "@romp/shared/input/moves";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { words } from "../../words/camera.ts";
import { hintWords } from "../../words/hint.ts";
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
  moves: readonly Move[];
  lobby: Pick<Lobby, "phase" | "paused" | "startsInSeconds">;
  slot: Pick<Slot, "ready" | "playing" | "idle" | "vote">;
  awaitsHands: boolean;
  asksForVote: boolean;
  /** How the game just played went for them. */
  verdict: string | null;
}

export function guidanceFor({ reading, moves, lobby, slot, awaitsHands, asksForVote, verdict }: Situation): Guidance {
  const { hint, status } = reading;
  if (lobby.phase === "playing" && !slot.playing) return { text: words.nextRace(), tone: "calm" };
  if (lobby.phase === "results" && verdict !== null && !awaitsHands && !slot.ready && !asksForVote) {
    return { text: verdict, tone: "good" };
  }
  if (hint && hint !== "stand_still") return { text: hintWords[hint](), tone: "fix" };
  if (status === "lost") return { text: hintWords.no_person(), tone: "fix" };
  if (status === "calibrating") {
    return {
      text: reading.seated ? words.holdStill() : hintWords.stand_still(),
      tone: "ask",
      progress: reading.calibrationProgress,
    };
  }
  if (slot.idle) return { text: words.moveToStay(), tone: "fix" };
  if (lobby.paused) return { text: words.paused(), tone: "calm" };
  const pointed = moves.includes("choice") ? (reading.pointing?.progress ?? 0) : 0;
  if (asksForVote) {
    if (slot.vote && (pointed === 0 || pointed === 1)) return { text: words.voted(), tone: "good" };
    return { text: words.pointToVote(), tone: "ask", progress: pointed };
  }
  if (awaitsHands) {
    const prompt = lobby.phase === "results" ? words.handsUpForRematch() : words.handsUpWhenReady();
    const text = lobby.startsInSeconds ? words.handsUpSoon({ seconds: lobby.startsInSeconds }) : prompt;
    return { text, tone: "ask", progress: reading.handsUpProgress };
  }
  if (lobby.phase !== "playing") return { text: slot.ready ? words.isReady() : words.seen(), tone: "good" };
  return { text: encouragement(reading, moves), tone: "good" };
}

function encouragement({ plank, heldSquat, intensity, pointing, seated }: PoseReading, moves: readonly Move[]): string {
  if (moves.includes("plank") && (plank || heldSquat)) return words.holdIt();
  // Where stillness counts, a sign that said to run would be a trap.
  if (moves.includes("run") && !moves.includes("still")) {
    if (intensity > 0) return words.go();
    return seated ? words.pumpArms() : words.kneesUp();
  }
  if (moves.includes("choice") && !moves.includes("arms"))
    return pointing?.progress === 1 ? words.chosen() : words.pointToChoose();
  return words.seen();
}
