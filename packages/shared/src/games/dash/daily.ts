/** The course of the day. */

/** The value of the `difficulty` option that picks it. It is laid out as a normal course. */
export const DAILY = "daily";

/** From the date alone, such as 2027-01-31, so that every Romp has the same course on the same day. */
export const seedOfDay = (day: string): number => Number(day.replaceAll("-", ""));
