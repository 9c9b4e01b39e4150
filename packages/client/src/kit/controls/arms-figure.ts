import { ARM_POSES, type ArmPose, type Arms } from "@romp/shared/input/moves";
import type { BodyInput } from "../../net/body-input.ts";
import { el, measure } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { drawing } from "../../ui/icon.ts";
import { controlWords } from "../../words/controls.ts";
import { moveWords } from "../../words/moves.ts";
import { watchDrags } from "./drag.ts";
import "./arms-figure.css";

const SIDES = ["left", "right"] as const;

/** On a square of 100 units, with the shoulders half way down. */
const TORSO = "M50 42c9 0 13 6 13 16v24c0 6-10 6-10 0v-7h-6v7c0 6-10 6-10 0V58c0-10 4-16 13-16";
const HEAD = "M50 18c9 0 14 6 14 13s-5 13-14 13-14-6-14-13 5-13 14-13";
const FACE = "M45 29v2M55 29v2M46 36q4 3 8 0";
const LEFT_ARM = "M40 46H16a6.5 6.5 0 100 8h24a4 4 0 000-8";
/** Half way between a hand held out and one held up or down, as a share of the figure's size. */
const LEVEL_BAND = 0.13;

/** A figure whose arms follow a tap or a drag on their side of it, and stay where they are put. */
export function armsFigure(body: BodyInput, signal: AbortSignal): HTMLElement {
  const setArm = (side: keyof Arms, pose: ArmPose): void => {
    if (body.arms[side] === pose) return;
    body.setArms({ ...body.arms, [side]: pose });
    buzz("press");
  };

  const half = (side: keyof Arms): HTMLElement => {
    const spots = ARM_POSES.map((pose) => {
      const ariaLabel = controlWords[`${side}Arm`]({ pose });
      return el("button", {
        type: "button",
        ariaLabel,
        dataset: { pose },
        onclick: ({ detail }) => detail > 0 || setArm(side, pose),
      });
    });
    const element = el("div", { className: `arms-half ${side}` }, ...spots, drawing("arms-arm", 100, LEFT_ARM));
    const mark = (): void => {
      element.dataset.pose = body.arms[side];
      for (const spot of spots) spot.ariaPressed = String(spot.dataset.pose === body.arms[side]);
    };
    body.on("change", mark, signal);
    mark();
    return element;
  };

  const trunk = [drawing("arms-body", 100, TORSO), drawing("arms-body", 100, HEAD), drawing("arms-face", 100, FACE)];
  const figure = el("div", { className: "arms-figure" }, ...SIDES.map(half), ...trunk);
  const tip = el("p", { className: "move-tip" }, controlWords.armsTip());
  const area = el("div", { className: "move-panel", role: "group", ariaLabel: moveWords.arms() }, tip, figure);
  watchDrags(area, (landed) => ({
    move({ y }): void {
      const isLevel = Math.abs(y) <= LEVEL_BAND * figure.offsetHeight;
      setArm(landed.x < 0 ? "left" : "right", isLevel ? "side" : y < 0 ? "up" : "down");
    },
  }));
  measure(area);
  return area;
}
