import type { Profile, Way } from "@romp/shared/protocol/progress";

const DAY_MS = 86_400_000;

/** The time moved each way on one day. `dateMs` is that date's midnight in UTC, and is to be shown in UTC. */
export type DayTotal = { dateMs: number } & Record<Way, number>;

/** Every one of the last days up to the profile's own today, oldest first. */
export function lastDays({ today, days }: Pick<Profile, "today" | "days">, count: number): DayTotal[] {
  const firstMs = Date.parse(today) - (count - 1) * DAY_MS;
  const totals = Array.from({ length: count }, (_, index) => ({ dateMs: firstMs + index * DAY_MS, body: 0, thumb: 0 }));
  for (const { day, way, activeMs } of days) {
    const total = totals[(Date.parse(day) - firstMs) / DAY_MS];
    if (total) total[way] += activeMs;
  }
  return totals;
}

/** Any time at all is a minute, so that a first short game shows. */
export const minutesOf = (ms: number): number => (ms > 0 ? Math.max(1, Math.round(ms / 60_000)) : 0);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const ownTimeZone = (): string | undefined => new Intl.DateTimeFormat().resolvedOptions().timeZone;
