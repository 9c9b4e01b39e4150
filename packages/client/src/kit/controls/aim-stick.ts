import { EASY_POSTURE } from "@romp/shared/input/moves";
import type { BodyInput } from "../../net/body-input.ts";
import { el, measure } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { controlWords } from "../../words/controls.ts";
import { moveWords } from "../../words/moves.ts";
import { type Drag, type Finger, watchDrags } from "./drag.ts";
import "./aim-stick.css";

/** How far a thumb slides for a full tilt, in CSS pixels. */
const THROW_PX = 46;

/** Eyes are on the big screen, so the stick's middle is wherever the thumb lands, and trails one that slides past its rim. */
export function aimStick(body: BodyInput, signal: AbortSignal): HTMLElement {
  const knob = el("i", {}, icon("aim"));
  const base = el("div", { className: "aim-base" }, knob);
  const tip = el("p", { className: "move-tip" }, controlWords.stickTip());
  const area = el("div", { className: "move-panel aim-stick", role: "group", ariaLabel: moveWords.aim() }, tip, base);
  /** The newest thumb has the stick. */
  let holder: Drag | null = null;

  const grab = (landed: Finger): Drag => {
    let middle = landed;
    const drag: Drag = {
      move({ x, y }): void {
        if (holder !== drag) return;
        const reachPx = Math.max(THROW_PX, Math.hypot(x - middle.x, y - middle.y));
        const aim = { x: (x - middle.x) / reachPx, y: (y - middle.y) / reachPx };
        middle = { x: x - aim.x * THROW_PX, y: y - aim.y * THROW_PX };
        base.style.transform = `translate(${middle.x}px, ${middle.y}px)`;
        body.setAim(aim);
      },
      end(): void {
        if (holder !== drag) return;
        base.style.transform = "";
        body.setAim(EASY_POSTURE.aim);
      },
    };
    holder = drag;
    return drag;
  };
  const showTilt = (): void => {
    knob.style.transform = `translate(${body.aim.x * THROW_PX}px, ${body.aim.y * THROW_PX}px)`;
  };

  const letGo = watchDrags(area, grab);
  body.on("release", letGo, signal);
  body.on("change", showTilt, signal);
  // The next controls never saw this thumb land, and so would miss its lifting.
  signal.addEventListener("abort", letGo);
  measure(area);
  return area;
}
