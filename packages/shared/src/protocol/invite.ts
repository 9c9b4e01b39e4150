/** An invite is a session's id with a key after it. It goes wherever an id does, and no watcher is told it. */

const JOINT = "~";

export const withKey = (sessionId: string, key: string): string => sessionId + JOINT + key;

export const sessionIdOf = (idOrInvite: string): string => idOrInvite.split(JOINT)[0] ?? "";

/** A saved room's door goes wherever an id does too, and stands for whichever party is in the room. */
export const DOOR_PREFIX = "room~";

export const isDoor = (id: string): boolean => id.startsWith(DOOR_PREFIX);
