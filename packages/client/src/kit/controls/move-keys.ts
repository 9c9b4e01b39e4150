import type { Lane } from "@romp/shared/input/input-state";
import type { BodyInput } from "../../net/body-input.ts";
import { buzz } from "../../ui/haptics.ts";
import { controlWords } from "../../words/controls.ts";
import { moveWords } from "../../words/moves.ts";
import { touchKey } from "./touch-key.ts";

/** What a move does in one game, such as "Barge", for its button. */
export type Captions = Partial<Record<"run" | "jump" | "duck" | "plank", () => string>>;

const LANES = [
  [-1, "left"],
  [0, "center"],
  [1, "right"],
] as const satisfies [Lane, string][];

const felt = (move: () => void) => (): void => {
  move();
  buzz("press");
};

/** Left, Center and Right, of which the player's lane stays pressed. */
export function laneKeys(body: BodyInput, signal: AbortSignal): HTMLElement[] {
  return LANES.map(([lane, side]) => {
    const key = touchKey({ name: controlWords[side](), icon: side, onDown: felt(() => body.setLane(lane)) });
    const mark = (): void => {
      key.ariaPressed = String(lane === body.lane);
    };
    body.on("change", mark, signal);
    mark();
    return key;
  });
}

export function actionKey(body: BodyInput, move: Exclude<keyof Captions, "run">, captions: Captions): HTMLElement {
  const caption = captions[move]?.();
  const name = caption ? controlWords.captioned({ move: moveWords[move](), caption }) : moveWords[move]();
  if (move !== "plank") return touchKey({ name, caption, icon: move, onDown: felt(() => body.fire(move)) });
  const onDown = felt(() => body.setPlank(true));
  return touchKey({ name, caption, icon: "rocket", onDown, onUp: () => body.setPlank(false) });
}
