/** The lobby and the results are laid out in this box, which is centred in the window. 16 units make a rem. */
export const FRAME = { width: 1280, height: 720 } as const;

/** The share of the window that a TV may crop from each edge. In CSS it is `--crop-x` and `--crop-y`. */
export const CROP = 0.05;

/** The size of FRAME's unit in a window of this size. */
export function frameZoom(width: number, height: number): number {
  return (1 - 2 * CROP) * Math.min(width / FRAME.width, height / FRAME.height);
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A length in the frame, for the DOM layer. */
export function rem(units: number): string {
  return `${units / 16}rem`;
}
