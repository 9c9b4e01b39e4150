/** What a profile holds, and what is said of it. */

export const WAYS = ["body", "thumb"] as const;
export type Way = (typeof WAYS)[number];

/** The best of one game, on one course, played one way. */
export interface Best {
  game: string;
  course: string;
  /** Such as the date, for a course that changes. Otherwise "". */
  edition: string;
  way: Way;
  isAssisted: boolean;
  /** `value` is a time in ms, and less is better. */
  isTimed: boolean;
  value: number;
  /** Empty in a game that has no ghost. */
  ghost: readonly number[];
}

/** One way of playing, on one day of the person's own calendar. */
export interface Day {
  day: string;
  way: Way;
  activeMs: number;
  games: number;
}

export interface ProfileName {
  id: string;
  name: string;
  /** Which of the room's people it is. Null for a device's. */
  personId: string | null;
}

/** All that is stored of a profile, except whose it is. */
export interface Profile extends Omit<ProfileName, "personId"> {
  createdAt: string;
  timeZone: string;
  /** The date there now. */
  today: string;
  /** Oldest first. */
  days: Day[];
  bests: (Best & { day: string })[];
}

/** In the standing of someone who played with no other person. */
export interface SoloResult {
  way: Way;
  /** The best before this game, if there was one. */
  best: number | null;
  activeMs: number;
  /** Their mean intensity while running, from 0 to 1. Null if they never ran. */
  effort: number | null;
  /** False for someone with no profile, whose best lasts as long as their seat. */
  isKept: boolean;
}

export const PROFILE_LIMITS = {
  perDevice: 8,
  perRoom: 60,
  perServer: 10_000,
  /** In each profile. Those set longest ago are forgotten first. */
  bests: 200,
  days: 730,
  /** Numbers in a ghost. A longer one is left out. */
  ghost: 400,
};
