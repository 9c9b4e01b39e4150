import { TAP_CAP, TOGGLE_CAP } from "@romp/shared/input/input-state";
import { type Foot, TapPace } from "../../input/tap-pace.ts";
import type { BodyInput } from "../../net/body-input.ts";
import { el } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { controlWords } from "../../words/controls.ts";
import { moveWords } from "../../words/moves.ts";
import { touchKey } from "./touch-key.ts";
import "./run-pads.css";

const UPDATE_EVERY_MS = 50;

interface RunPads {
  /** Tapped in turn. */
  pads: [HTMLElement, HTMLElement];
  /** The Run toggle with its slider. */
  cruise: HTMLElement;
  /** Works the toggle from elsewhere, such as a keyboard. */
  setCruising(on: boolean): void;
}

const paceByBody = new WeakMap<BodyInput, TapPace>();

/** Controls are built afresh as a game starts, and someone already running must not be tripped by that. */
function paceOf(body: BodyInput): TapPace {
  const known = paceByBody.get(body);
  if (known) return known;
  const pace = new TapPace();
  paceByBody.set(body, pace);
  body.on("release", () => pace.stop());
  return pace;
}

/**
 * Running by touch, for any game. The game lays the parts out. Taps give no pace while `mayRun` says no.
 * With a `caption` the pads are not feet, but whatever it says.
 */
export function runPads(body: BodyInput, signal: AbortSignal, mayRun = (): boolean => true, caption?: string): RunPads {
  const pace = paceOf(body);

  const pad = (foot: Foot): HTMLElement => {
    const onDown = (): void => {
      pace.step(foot, performance.now());
      buzz("step");
      update();
    };
    const key = touchKey({
      name: controlWords.tapPad({ number: foot + 1 }),
      icon: caption ? "touch" : "foot",
      caption: caption ?? controlWords.tap(),
      onDown,
    });
    key.classList.add("run-pad", `foot-${foot}`);
    return key;
  };
  const pads: RunPads["pads"] = [pad(0), pad(1)];

  const toggle = touchKey({
    name: moveWords.run(),
    icon: "bolt",
    onDown(): void {
      setCruising(!pace.toggled);
      buzz("press");
    },
  });
  const slider = el("input", {
    type: "range",
    ariaLabel: controlWords.intensity(),
    min: "0.2",
    max: `${TOGGLE_CAP}`,
    step: "0.05",
  });
  slider.valueAsNumber = pace.level;
  slider.oninput = () => {
    pace.level = slider.valueAsNumber;
  };

  function setCruising(on: boolean): void {
    pace.toggled = on;
    update();
  }

  function update(): void {
    const nowMs = performance.now();
    body.setIntensity(mayRun() ? pace.intensityAt(nowMs) : 0);
    toggle.ariaPressed = String(pace.toggled);
    for (const [foot, key] of pads.entries()) {
      key.classList.toggle("next", pace.nextFoot(nowMs) === foot);
      key.style.setProperty("--pace", String(body.intensity / TAP_CAP));
    }
  }

  body.on("release", update, signal);
  const timer = setInterval(update, UPDATE_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  update();
  return { pads, cruise: el("div", { className: "run-cruise" }, toggle, slider), setCruising };
}
