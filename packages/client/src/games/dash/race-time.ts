/** Such as 1:28.45. */
export function raceTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}
