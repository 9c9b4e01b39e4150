import { type Move, RACE_MOVES } from "@romp/shared/input/moves";
import { followPad } from "../../input/follow-pad.ts";
import type { Pad, PadHint } from "../../input/pad.ts";
import { CHOICE_BUTTONS, type PadAction, padLayout } from "../../input/pad-layout.ts";
import { Stirring } from "../../input/stirring.ts";
import { TapPace } from "../../input/tap-pace.ts";
import type { Captions } from "../../kit/controls/move-keys.ts";
import type { BodyInput } from "../../net/body-input.ts";
import { moveWords } from "../../words/moves.ts";
import { padWords } from "../../words/pads.ts";

const LEGS_EVERY_MS = 50;

/** Where a game needs no other button, all of a race's work, so that a hero can be played with in any lobby. */
function liveMoves(moves: readonly Move[]): readonly Move[] {
  return moves.every((move) => RACE_MOVES.includes(move)) ? RACE_MOVES : moves;
}

/** The buttons are shared out among all of `moves`, and stay put while only some are `shown`. */
export function bodyHints(pad: Pad, moves: readonly Move[], captions: Captions = {}, shown = moves): PadHint[] {
  const layout = padLayout(pad.kind, liveMoves(moves));
  const hint = (action: PadAction, does: string): PadHint => ({ buttons: layout[action].slice(0, 1), does });
  return shown.map((move): PadHint => {
    if (move === "run") return hint(move, padWords.holdToRun());
    if (move === "arms") return { buttons: [...layout.leftArm, ...layout.rightArm], does: moveWords.arms() };
    if (move === "still") return { buttons: [], does: padWords.letGo() };
    if (move === "lane") return { buttons: ["left", "right"], does: moveWords.lane() };
    if (move === "aim" || move === "choice") return { buttons: CHOICE_BUTTONS, does: moveWords[move]() };
    return hint(move, captions[move]?.() ?? moveWords[move]());
  });
}

/** Moves a body from a pad. Holding Run is the phone's toggle and drumming on it is the phone's pads, at their speeds. */
export function driveBody(pad: Pad, body: BodyInput, moves: readonly Move[], signal: AbortSignal): void {
  const pace = new TapPace();
  const stirring = moves.includes("still") ? new Stirring(body, signal) : null;

  const moveLegs = (): void => body.setIntensity(stirring && !body.motion ? 0 : pace.intensityAt(performance.now()));
  const onRun = (isHeld: boolean): void => {
    if (isHeld) pace.step(pace.nextFoot(performance.now()) ?? 0, performance.now());
    pace.toggled = isHeld;
    moveLegs();
  };

  followPad(pad, { body, moves: liveMoves(moves), stirring, onRun, onChoice: (index) => body.choose(index) }, signal);
  const timer = setInterval(moveLegs, LEGS_EVERY_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    body.release();
  });
}
