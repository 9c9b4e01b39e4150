import type { Generated } from "kysely";

import type { ProfileTables } from "./profile-tables.ts";

/** The tables as the latest migration leaves them. Dates are ISO 8601 text and saves are JSON text, on both engines. */
export interface Tables extends ProfileTables {
  accounts: {
    id: string;
    /** Trimmed and in lower case. A home's row has its id here, and no password. */
    email: string;
    password_hash: string;
    created_at: string;
    /** How many times its sign-ins have been ended. A token is good only for the number that it names. */
    generation: Generated<number>;
  };
  homes: {
    id: string;
    opened_at: string;
  };
  home_keys: {
    /** The hash of a device's id. */
    device_key: string;
    home_id: string;
    given_at: string;
  };
  worlds: {
    id: string;
    owner_id: string;
    name: string;
    seed: number;
    created_at: string;
    data: string;
    /** The lease columns are all null while the world is closed. */
    lease_id: string | null;
    lease_session_id: string | null;
    lease_until: string | null;
  };
  parties: {
    id: string;
    code: string;
    /** A `SavedSession`. */
    data: string;
    /** The process that has the party, or null if the last one let it go. */
    holder: string | null;
    /** When the lease runs out, or was given up. */
    held_until: string;
  };
  characters: {
    world_id: string;
    id: string;
    data: string;
    changed_at: string;
  };
  rooms: {
    id: string;
    name: string;
    /** Of the secret in the host's bookmark. */
    key_hash: string;
    /** The last part of the link for phones, which the big screen shows to everyone. */
    door: string;
    setup: string;
    /** The party that it was last opened as, which may have ended since. */
    session_id: string | null;
    created_at: string;
    opened_at: string;
  };
}

/** These sort as text in the order of time. */
export function isoDate(wallMs: number): string {
  return new Date(wallMs).toISOString();
}
