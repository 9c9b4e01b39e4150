import type { Way } from "@romp/shared/protocol/progress";

/** A day is a date in the profile's time zone, such as 2027-01-31. SQLite has no booleans, so they are 0 or 1. */
export interface ProfileTables {
  profiles: {
    id: string;
    /** The hash of a device's id. A profile has either this or a room. */
    device_key: string | null;
    room_id: string | null;
    /** Which of the room's people it is. */
    person_id: string | null;
    name: string;
    /** It is the one that its device plays as on joining a party. */
    is_in_use: number;
    time_zone: string;
    created_at: string;
    used_at: string;
  };
  profile_days: { profile_id: string; day: string; way: Way; active_ms: number; games: number };
  profile_bests: {
    profile_id: string;
    game: string;
    course: string;
    way: Way;
    is_assisted: number;
    edition: string;
    is_timed: number;
    value: number;
    ghost: string;
    day: string;
  };
}
