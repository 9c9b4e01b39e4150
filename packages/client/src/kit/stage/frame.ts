/** The lobby and the results are laid out in this box, which is centred in the window. 16 units make a rem. */
export const FRAME = { width: 1280, height: 720 } as const;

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
