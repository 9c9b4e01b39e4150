import type { BodyInput } from "../net/body-input.ts";
import { el } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { type Foot, Legs, TAP_CAP, TOGGLE_CAP } from "./legs.ts";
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

const legsByBody = new WeakMap<BodyInput, Legs>();

/** Controls are built afresh as a game starts, and someone already running must not be tripped by that. */
function legsOf(body: BodyInput): Legs {
  const known = legsByBody.get(body);
  if (known) return known;
  const legs = new Legs();
  legsByBody.set(body, legs);
  body.on("release", () => legs.stop());
  return legs;
}

/** Running by touch, for any game. The game lays the parts out. */
export function runPads(body: BodyInput, signal: AbortSignal): RunPads {
  const legs = legsOf(body);

  const pad = (foot: Foot, name: string): HTMLElement => {
    const onDown = (): void => {
      legs.step(foot, performance.now());
      buzz("step");
      update();
    };
    const key = touchKey({ name, icon: "foot", caption: "Tap", onDown });
    key.classList.add("run-pad", `foot-${foot}`);
    return key;
  };
  const pads: RunPads["pads"] = [pad(0, "Tap pad 1"), pad(1, "Tap pad 2")];

  const toggle = touchKey({
    name: "Run",
    icon: "bolt",
    onDown(): void {
      setCruising(!legs.toggled);
      buzz("press");
    },
  });
  const slider = el("input", { type: "range", ariaLabel: "Intensity", min: "0.2", max: `${TOGGLE_CAP}`, step: "0.05" });
  slider.valueAsNumber = legs.level;
  slider.oninput = () => {
    legs.level = slider.valueAsNumber;
  };

  function setCruising(on: boolean): void {
    legs.toggled = on;
    update();
  }

  function update(): void {
    const nowMs = performance.now();
    body.setIntensity(legs.intensityAt(nowMs));
    toggle.ariaPressed = String(legs.toggled);
    for (const [foot, key] of pads.entries()) {
      key.classList.toggle("next", legs.nextFoot(nowMs) === foot);
      key.style.setProperty("--pace", String(body.intensity / TAP_CAP));
    }
  }

  body.on("release", update, signal);
  const timer = setInterval(update, UPDATE_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  update();
  return { pads, cruise: el("div", { className: "run-cruise" }, toggle, slider), setCruising };
}
