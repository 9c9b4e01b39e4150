import type { Lane, OneShot } from "@romp/shared/kit/index";
import { type BodyInput, buzz, type ControlsContext, el, keyboardPad, runPads, touchKey } from "../../../kit/index.ts";
import { controlWords as words } from "../words.ts";
import { dashGauges } from "./gauges.ts";
import { watchSwipes } from "./swipe.ts";
import "./controls.css";

const LANES = [
  [-1, "left"],
  [0, "center"],
  [1, "right"],
] as const;

/** Every move has a button. Thumbs can also stay on the pads, tapping to run and swiping for the rest. */
export function mountDashControls(root: HTMLElement, context: ControlsContext): void {
  const { body, scene, signal } = context;
  const { pads, cruise, setCruising } = runPads(body, signal);

  const felt = (move: () => void) => (): void => {
    move();
    buzz("press");
  };
  const laneKeys = new Map<Lane, HTMLElement>(
    LANES.map(([lane, side]) => [
      lane,
      touchKey({ name: words[side](), icon: side, onDown: felt(() => body.setLane(lane)) }),
    ]),
  );
  const oneShotKey = (move: OneShot): HTMLElement =>
    touchKey({ name: words[move](), icon: move, onDown: felt(() => body.fire(move)) });
  const plank = touchKey({
    name: words.plank(),
    icon: "rocket",
    onDown: felt(() => body.setPlank(true)),
    onUp: () => body.setPlank(false),
  });
  plank.ariaDescription = words.holdToFly();

  const controls = el(
    "div",
    { className: "dash-controls" },
    scene !== null && dashGauges(context),
    el("div", { className: "dash-moves" }, oneShotKey("jump"), oneShotKey("duck"), plank),
    el("div", { className: "dash-lanes" }, ...laneKeys.values()),
    cruise,
    ...pads,
    el("p", { className: "dash-tip" }, words.touchTip()),
    el("p", { className: "dash-tip for-keys" }, words.keysTip()),
  );
  watchKeys(body, setCruising, signal);
  watchSwipes(controls, (swipe) => {
    if (swipe === "up") body.fire("jump");
    else if (swipe === "down") body.fire("duck");
    else body.stepAside(swipe === "left" ? -1 : 1);
    buzz("press");
  });

  const showLane = (): void => {
    for (const [lane, key] of laneKeys) key.ariaPressed = String(lane === body.lane);
  };
  body.on("change", showLane, signal);
  showLane();
  root.append(controls);
}

/** For a laptop that has joined as a phone: the same keys as at the big screen. */
function watchKeys(body: BodyInput, setCruising: (on: boolean) => void, signal: AbortSignal): void {
  const pad = keyboardPad("arrows", signal);
  pad.on("press", (button) => {
    if (button === "left" || button === "right") body.stepAside(button === "left" ? -1 : 1);
    else if (button === "up") body.fire("jump");
    else if (button === "down") body.fire("duck");
  });

  let before = pad.held;
  pad.on("change", () => {
    // Only a key's own edges count, so that steering by keyboard leaves a clicked Run toggle on.
    if (pad.held.has("a") !== before.has("a")) setCruising(pad.held.has("a"));
    if (pad.held.has("b") !== before.has("b")) body.setPlank(pad.held.has("b"));
    before = pad.held;
  });
  // The next controls never saw this key go down, and so would miss its release.
  signal.addEventListener("abort", () => pad.update([]));
}
