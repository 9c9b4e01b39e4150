import { EASY_POSTURE, type Move } from "@romp/shared/input/moves";
import { followPad } from "../../input/follow-pad.ts";
import { keyboardPad } from "../../input/keyboard.ts";
import { Stirring } from "../../input/stirring.ts";
import type { BodyInput } from "../../net/body-input.ts";
import { type Child, el, fill, measure } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { controlWords } from "../../words/controls.ts";
import { aimStick } from "./aim-stick.ts";
import { armsFigure } from "./arms-figure.ts";
import { type Choice, ChoiceKeys } from "./choice-keys.ts";
import { actionKey, type Captions, laneKeys } from "./move-keys.ts";
import { runPads } from "./run-pads.ts";
import { letGoOfKeys } from "./touch-key.ts";
import "./move-controls.css";

/** All that is on the screen just now. */
export interface ShownControls {
  /** Without it, every move of the game. */
  moves?: readonly Move[];
  /** Without any, the choice buttons are hidden. */
  choices?: readonly Choice[];
}

export interface MoveControls {
  /** Fills the box that it is put in, which must have a height of its own. */
  element: HTMLElement;
  /** Until the first call, as in practice, every move is shown, with four plain choices. */
  show(shown: ShownControls): void;
}

const group = (className: string, ...children: Child[]): HTMLElement => el("div", { className }, ...children);

function stillSign(body: BodyInput, signal: AbortSignal): HTMLElement {
  const sign = group("still-sign");
  const say = (): void => {
    const isMoving = body.motion > 0;
    if (sign.dataset.moving === String(isMoving)) return;
    sign.dataset.moving = String(isMoving);
    fill(sign, icon(isMoving ? "bolt" : "still"), controlWords.stillTip());
  };
  body.on("change", say, signal);
  say();
  return sign;
}

/** Listens on the way down, so that a player is moving by the time that a key hears of the finger. */
function stirredByTouch(element: HTMLElement, body: BodyInput, signal: AbortSignal): Stirring {
  const stirring = new Stirring(body, signal);
  const options = { capture: true, signal };
  element.addEventListener("pointerdown", ({ pointerId }) => stirring.set(pointerId, true), options);
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => stirring.set(pointerId, false), options);
  }
  // Space, Enter or a screen reader can press a key with no pointer.
  const pulse = (): void => {
    for (const isDown of [true, false]) stirring.set(element, isDown);
  };
  element.addEventListener("keydown", pulse, options);
  element.addEventListener("click", ({ detail }) => detail > 0 || pulse(), options);
  return stirring;
}

/** Touch controls for any list of moves. A laptop that has joined as a phone has the big screen's keys too. */
export function moveControls(
  body: BodyInput,
  moves: readonly Move[],
  signal: AbortSignal,
  captions: Captions = {},
): MoveControls {
  const element = group("move-controls");
  let shownMoves = moves;
  const ifRead = <Part>(move: Move, make: () => Part): Part | null => (moves.includes(move) ? make() : null);
  const stirring = ifRead("still", () => stirredByTouch(element, body, signal));
  const choices = ifRead("choice", () => new ChoiceKeys(body));
  const legs = ifRead("run", () =>
    runPads(body, signal, () => shownMoves.includes("run") && (!stirring || body.motion > 0), captions.run?.()),
  );
  const parts: Record<Move, HTMLElement | null> = {
    // A toggle would run with no finger down, which is the one thing that a statue may not do.
    run:
      legs && (stirring ? group("move-run", ...legs.pads) : group("move-run with-cruise", legs.cruise, ...legs.pads)),
    lane: ifRead("lane", () => group("move-lanes", ...laneKeys(body, signal))),
    jump: ifRead("jump", () => actionKey(body, "jump", captions)),
    duck: ifRead("duck", () => actionKey(body, "duck", captions)),
    plank: ifRead("plank", () => actionKey(body, "plank", captions)),
    arms: ifRead("arms", () => armsFigure(body, signal)),
    aim: ifRead("aim", () => aimStick(body, signal)),
    still: ifRead("still", () => stillSign(body, signal)),
    choice: choices?.element ?? null,
  };
  const actions = group("move-actions", parts.jump, parts.duck, parts.plank);
  const keys = group("move-keys", actions, parts.lane);
  const upper = group("move-upper", parts.choice, parts.arms, parts.aim, keys);
  fill(element, parts.still, upper, parts.run);

  /** Parts are hidden, never rebuilt, so a thumb on one that stays is not disturbed. */
  const arrange = (): void => {
    for (const move of moves) {
      const part = parts[move];
      if (!part) continue;
      part.hidden = !shownMoves.includes(move) || (move === "choice" && Boolean(choices?.isEmpty));
      if (part.hidden) letGoOfKeys(part);
    }
    for (const box of [actions, keys, upper]) {
      box.dataset.count = String(box.querySelectorAll(":scope > :not([hidden])").length);
      box.hidden = box.dataset.count === "0";
    }
    parts.still?.classList.toggle("beside-keys", !upper.hidden);
    element.classList.toggle("with-run", parts.run?.hidden === false);
    if (parts.arms?.hidden) body.setArms(EASY_POSTURE.arms);
    if (parts.aim?.hidden) body.setAim(EASY_POSTURE.aim);
  };

  const pad = keyboardPad("arrows", signal);
  const onRun = (isHeld: boolean): void => legs?.setCruising(isHeld);
  followPad(pad, { body, moves, stirring, onRun, onChoice: (index) => choices?.choose(index) }, signal);
  // The next controls never saw these keys go down, and so would miss their release.
  signal.addEventListener("abort", () => {
    if (pad.held.size === 0) return;
    pad.update([]);
    body.release();
  });
  if (stirring) legs?.setCruising(false);
  measure(element, (width, height) => {
    element.classList.toggle("wide", width > 1.1 * height);
    element.classList.toggle("cramped", width < 500 && height < 300);
    element.classList.toggle("roomy", width >= 500 && width > 1.1 * height);
  });
  arrange();

  return {
    element,
    show(shown): void {
      shownMoves = shown.moves ?? moves;
      choices?.show(shown.choices ?? []);
      arrange();
    },
  };
}
