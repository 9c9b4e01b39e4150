import { beatAt, TWIST_MS } from "@romp/shared/games/parade/chart";
import type parade from "@romp/shared/games/parade/rules";
import { moveSign, type NowOf, type Stage } from "../../kit/index.ts";
import { BALL_RADIUS, balloons, beater, bigDrum, confetti, pinata, splash, target, toucan } from "./art.ts";
import { DRUMS, HOP } from "./street.ts";

export const LANDING = { x: DRUMS.x, y: DRUMS.y - BALL_RADIUS };
/** A ball rests on the big drum for this many beats, so that someone who is a little late still sees it. */
const LINGER = 0.7;

/** 0 on each beat, and 1 half way between two. */
export const bounceAt = (beat: number): number => 4 * (beat % 1) * (1 - (beat % 1));

function drawSky(stage: Stage, timeMs: number): void {
  const driftMs = stage.isCalm ? 0 : timeMs;
  for (const x of [50, 1210]) stage.put(balloons, { x, y: 100, angle: 0.1 * Math.sin(driftMs / 600 + x) });
  if (timeMs < TWIST_MS) return;
  for (let scrap = 0; scrap < 30 * stage.quality.scenery; scrap++) {
    const y = (((driftMs * (3 + (scrap % 3))) / 30 + 97 * scrap) % 780) - 40;
    stage.put(confetti, { x: ((scrap * 173) % 1280) + 20 * Math.sin(y / 50), y, angle: y / 40, variant: scrap % 6 });
  }
}

/** The beat for the eye: every ball lands on a drum on every beat, and the toucan's beater comes down with them. */
export function drawBand(stage: Stage, { view: notes, timeMs, overForMs }: NowOf<typeof parade>): void {
  const beat = beatAt(timeMs);
  const bounce = bounceAt(beat);
  const landed = notes.find((note) => beat >= note.beat && beat < note.beat + LINGER);
  const boom = landed ? 1 - (beat - landed.beat) / LINGER : 0;
  const dance = stage.isCalm ? 0.5 : bounce;
  drawSky(stage, timeMs);
  stage.put(toucan, { x: 105, y: DRUMS.y + 66, stretch: 0.95 + 0.05 * dance, angle: 0.04 - 0.1 * dance });
  if (landed) stage.put(splash, { ...LANDING, scale: 0.7 + 0.3 * boom });
  stage.put(overForMs === null ? target : splash, LANDING);
  stage.put(bigDrum, { x: DRUMS.x, y: DRUMS.y + 72, stretch: 1 - 0.12 * boom });
  stage.put(beater, { x: 105, y: DRUMS.y - 24, angle: 0.1 - 0.5 * bounce });
  for (const { beat: due, look } of notes) {
    if (due <= beat) continue;
    const x = DRUMS.x + DRUMS.gap * (due - beat);
    const isNext = due - beat < 2;
    const at = { x, y: LANDING.y - HOP * bounce, scale: isNext ? 1.08 : 0.88 };
    if (look === "pinata") stage.put(pinata, at);
    else stage.put(moveSign, { ...at, variant: look });
  }
  if (landed && landed.look !== "pinata")
    stage.put(moveSign, { ...LANDING, variant: landed.look, scale: 1.1 + 0.2 * boom, alpha: Math.min(1, 4 * boom) });
}
