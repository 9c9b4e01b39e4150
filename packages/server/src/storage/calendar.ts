/** Dates as people have them, which are not UTC's. */

/** Such as 2027-01-31. Without a time zone, in the server's own. */
export function dayAt(wallMs: number, timeZone?: string): string {
  // Swedish writes a date as ISO 8601 does.
  return new Date(wallMs).toLocaleDateString("sv", { timeZone });
}

/** The zone's proper name. A browser may give none, or one that is unknown here: that means the server's own. */
export function knownTimeZone(timeZone: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return knownTimeZone(undefined);
  }
}
