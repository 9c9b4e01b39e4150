import { words } from "./words.ts";

/** Such as 1:28.45, or 1:28,45. */
export function raceTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  return words.time({ minutes: Math.floor(hundredths / 6000), seconds: (hundredths % 6000) / 100 });
}
