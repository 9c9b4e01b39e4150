/** A home is a world that was made with no account. This begins its owner's id, and never an account's. */
export const HOME_PREFIX = "home:";

export const isHome = (world: { ownerId: string } | null): boolean => world?.ownerId.startsWith(HOME_PREFIX) === true;

/** A device's id is its key to a home, so one short enough to guess will not do. */
export const HOME_DEVICE_ID = /^[\w-]{21,128}$/;

/** About twice an island with a piece on every tile and all the characters that it can keep. */
export const MAX_WORLD_FILE_KB = 512;
