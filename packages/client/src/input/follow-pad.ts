import { ARM_POSES, type ArmPose, type Move } from "@romp/shared/input/moves";
import type { BodyInput } from "../net/body-input.ts";
import type { Pad, PadButton } from "./pad.ts";
import { CHOICE_BUTTONS, type PadAction, padLayout } from "./pad-layout.ts";
import type { Stirring } from "./stirring.ts";

interface PadFollower {
  body: BodyInput;
  moves: readonly Move[];
  /** For a game that reads `still`. */
  stirring: Stirring | null;
  onRun(isHeld: boolean): void;
  onChoice(index: number): void;
}

const MENU_BUTTONS: readonly PadButton[] = ["hero", "start", "back"];

/** One button reaches every pose of an arm, and holds none down, so all nine shapes go with any other move. */
const nextPose = (pose: ArmPose): ArmPose => ARM_POSES[ARM_POSES.indexOf(pose) + 1] ?? "down";

/** Turns a pad's edges into a game's moves. Only edges count, so thumbs on the same body keep what they hold. */
export function followPad(
  pad: Pad,
  { body, moves, stirring, onRun, onChoice }: PadFollower,
  signal: AbortSignal,
): void {
  const layout = padLayout(pad.kind, moves);
  let before: Pad["held"] = new Set();

  const press = (button: PadButton): void => {
    const is = (action: PadAction): boolean => layout[action].includes(button);
    if (is("jump")) body.fire("jump");
    if (is("duck")) body.fire("duck");
    if (is("leftArm")) body.setArms({ ...body.arms, left: nextPose(body.arms.left) });
    if (is("rightArm")) body.setArms({ ...body.arms, right: nextPose(body.arms.right) });
    if (moves.includes("lane") && (button === "left" || button === "right")) body.stepAside(button === "left" ? -1 : 1);
    if (moves.includes("choice") && CHOICE_BUTTONS.includes(button)) onChoice(CHOICE_BUTTONS.indexOf(button));
  };
  const change = (): void => {
    const holds = (action: PadAction, held = pad.held): boolean => layout[action].some((button) => held.has(button));
    const isTilted = pad.x !== 0 || pad.y !== 0;
    stirring?.set(pad, isTilted || [...pad.held].some((button) => !MENU_BUTTONS.includes(button)));
    if (moves.includes("aim")) body.setAim(pad);
    if (holds("run") !== holds("run", before)) onRun(holds("run"));
    if (holds("plank") !== holds("plank", before)) body.setPlank(holds("plank"));
    before = pad.held;
  };

  pad.on("press", press, signal);
  pad.on("change", change, signal);
  // A button can be down already, as when someone runs through a countdown.
  if (pad.held.size > 0) change();
}
