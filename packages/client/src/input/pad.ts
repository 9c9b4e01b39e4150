import { Emitter } from "../net/emitter.ts";

type Direction = "left" | "right" | "up" | "down";
/** A game may use a, b, x and y. The display keeps the rest, to change hero, get ready and leave. */
export type PadButton = Direction | "a" | "b" | "x" | "y" | "hero" | "start" | "back";

/** One line of the on-screen key guide. */
export interface PadHint {
  buttons: readonly PadButton[];
  does: string;
}

/** A stick must pass the first to press a direction, and fall below the second to let it go. */
const PRESS_TILT = 0.6;
const RELEASE_TILT = 0.4;

/** A stick and some buttons, whether they are a gamepad's or one end of a keyboard. */
export class Pad extends Emitter<{ press: PadButton; change: undefined; labels: undefined }> {
  readonly id: string;
  readonly kind: "keys" | "gamepad";
  /** What is printed on each button. */
  labels: Readonly<Record<PadButton, string>>;
  /** −1 to 1, right and down being positive. The stick's length is at most 1. */
  x = 0;
  y = 0;
  /** A tilted stick holds its directions too. */
  held: ReadonlySet<PadButton> = new Set();

  constructor(id: string, kind: Pad["kind"], labels: Pad["labels"]) {
    super();
    this.id = id;
    this.kind = kind;
    this.labels = labels;
  }

  /** A button that had this label takes the old one, as when two keys have changed places. True if it is news. */
  relabel(button: PadButton, label: string): boolean {
    const old = this.labels[button];
    if (label === old) return false;
    const swapped = Object.entries(this.labels).map(([other, had]) => [other, had === label ? old : had]);
    this.labels = { ...Object.fromEntries(swapped), [button]: label };
    this.emit("labels", undefined);
    return true;
  }

  /** A press that came from somewhere else, such as the button's name on the screen. */
  tap(button: PadButton): void {
    this.emit("press", button);
  }

  /** Takes all that is down now. Direction buttons win over the stick. */
  update(buttons: Iterable<PadButton>, stickX = 0, stickY = 0): void {
    const before = this.held;
    const held = new Set(buttons);
    const x = Number(held.has("right")) - Number(held.has("left")) || stickX;
    const y = Number(held.has("down")) - Number(held.has("up")) || stickY;
    const tilts = { left: -stickX, right: stickX, up: -stickY, down: stickY };
    for (const [direction, tilt] of Object.entries(tilts) as [Direction, number][]) {
      if (tilt > (before.has(direction) ? RELEASE_TILT : PRESS_TILT)) held.add(direction);
    }
    const length = Math.max(1, Math.hypot(x, y));
    const pressed = [...held].filter((button) => !before.has(button));
    if (pressed.length === 0 && held.size === before.size && x / length === this.x && y / length === this.y) return;
    this.held = held;
    this.x = x / length;
    this.y = y / length;
    for (const button of pressed) this.emit("press", button);
    this.emit("change", undefined);
  }
}
