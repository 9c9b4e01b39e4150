/** Alternating on and off times, in ms. */
const PATTERNS = {
  step: [6],
  press: [16],
  good: [15, 40, 15],
  bad: [160],
  attention: [70, 70, 70],
  fanfare: [60, 50, 60, 50, 240],
};

/** Vibrates where the phone can. iPhones cannot, and Chrome logs an error if asked before the first touch. */
export function buzz(feel: keyof typeof PATTERNS): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(PATTERNS[feel]);
}
