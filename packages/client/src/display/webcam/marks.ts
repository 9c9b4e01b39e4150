import { HEROES, type HeroId } from "@romp/shared/heroes";
import type { Hint } from "@romp/shared/protocol/lobby";
import { JOIN_HOLD_MS, type People } from "../../input/camera/room/people/people.ts";
import type { Track } from "../../input/camera/room/people/tracks.ts";
import { isolated } from "../../ui/wording.ts";
import { hintWords } from "../../words/hint.ts";
import { turnWords } from "../../words/turns.ts";
import { webcamWords } from "../../words/webcam.ts";
import type { WebcamSeat } from "./webcam-seat.ts";

/** Someone who is only walking past is offered nothing. */
const OFFER_AFTER_MS = 500;
/** In body lengths above the nose. */
const OVERHEAD = 0.14;
const FRAMING_HINTS: readonly (Hint | null)[] = ["step_back", "step_closer", "feet_hidden", "turn_sideways"];

/** What floats over one person's head in the mirror. */
export interface Mark {
  /** The same for as long as it is the same person's. */
  owner: object;
  /** Fractions of the mirror, or null for a player who is not in it. */
  at: { x: number; y: number } | null;
  heroId: HeroId | null;
  /** What they are asked to do, or have done. */
  sign: "hands_up" | "done" | "missing" | null;
  isPicking: boolean;
  /** 0–1 of the ring. */
  progress: number;
}

function overhead({ body, size }: Track, aspect: number): Mark["at"] {
  return { x: 1 - body.nose.x / aspect, y: body.nose.y - OVERHEAD * size };
}

function markOf(seat: WebcamSeat, aspect: number, timeMs: number): Mark {
  const { player, link, steering, reading } = seat;
  const mark = { owner: seat, heroId: link.slot?.heroId ?? null, isPicking: false };
  if (!player.track) return { ...mark, at: null, sign: "missing", progress: 1 - seat.absence(timeMs) };
  const at = overhead(player.track, aspect);
  if (steering.asksForVote) {
    return { ...mark, at, sign: link.slot?.vote ? "done" : null, progress: reading.pointing?.progress ?? 0 };
  }
  if (steering.awaitsHands) {
    return { ...mark, at, sign: "hands_up", isPicking: seat.isPicking, progress: reading.handsUpProgress };
  }
  const isReady = link.slot?.ready && !link.slot.playing;
  return { ...mark, at, sign: isReady ? "done" : null, progress: isReady ? 1 : 0 };
}

export function marksOf(seats: readonly WebcamSeat[], people: People, aspect: number, timeMs: number): Mark[] {
  const invited = people.onlookers.filter((track) => track.settledMs >= OFFER_AFTER_MS && people.mayJoin(track));
  return [
    ...seats.map((seat) => markOf(seat, aspect, timeMs)),
    ...invited.map(
      (track): Mark => ({
        owner: track,
        at: overhead(track, aspect),
        heroId: null,
        sign: "hands_up",
        isPicking: false,
        progress: Math.min(1, track.handsUpMs / JOIN_HOLD_MS),
      }),
    ),
  ];
}

/** What the camera needs from one player, whose hero is shown beside the words. */
export function pleaOf(
  seats: readonly WebcamSeat[],
  people: People,
): { heroId: HeroId; text: string; asksForHands: boolean } | null {
  const { asked } = people;
  const seat = seats.find(({ player, reading }) => (asked ? player === asked : FRAMING_HINTS.includes(reading.hint)));
  const heroId = seat?.link.slot?.heroId;
  if (!seat || !heroId) return null;
  const name = isolated(HEROES[heroId].name);
  if (asked?.isVacant)
    return { heroId, asksForHands: true, text: turnWords.raiseHands({ name: isolated(seat.link.slot?.name ?? "") }) };
  if (!asked) return { heroId, text: hintWords[seat.reading.hint ?? "no_person"](), asksForHands: false };
  const asksForHands = people.onlookers.some((track) => people.mayAnswerFor(track, asked));
  return { heroId, asksForHands, text: webcamWords[asksForHands ? "raiseYourHands" : "comeBack"]({ name }) };
}
