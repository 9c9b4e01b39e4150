/** Reads a gamepad that the browser has no mapping for, whose d-pad may be buttons, two axes or a hat on one axis. */

export interface GamepadReading {
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** How far an axis must be from where it rests. A trigger rests at one end. */
const MOVED = 0.5;

/** A hat rests outside an axis's range, and has eight positions from −1 (up) clockwise to 1. */
export const isHatAtRest = (value: number): boolean => Math.abs(value) > 1.1;

function axisSignals(index: number, value: number, rest: number): string[] {
  if (!isHatAtRest(rest)) return Math.abs(value - rest) > MOVED ? [`axis${index}${value > rest ? "+" : "-"}`] : [];
  // It reads 0, which is none of its positions, until it is first touched.
  if (isHatAtRest(value) || value === 0) return [];
  const position = Math.round((value + 1) * 3.5);
  return [Math.floor(position / 2), Math.ceil(position / 2) % 4].map((side) => `hat${index}:${side}`);
}

/** A name for each thing that is pressed or pushed. `rest` holds each axis's value when it is let go. */
export function signalsOf({ buttons, axes }: GamepadReading, rest: readonly number[]): string[] {
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? `button${index}` : [])),
    ...axes.flatMap((value, index) => axisSignals(index, value, rest[index] ?? 0)),
  ];
}
