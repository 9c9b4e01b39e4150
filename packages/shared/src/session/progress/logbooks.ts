/** Whose results are kept. The server fills a logbook from a profile, so that the rules never wait for storage. */
import type { Best, Way } from "../../protocol/progress.ts";
import { readsAlike } from "../../protocol/typed-text.ts";
import type { Seat, Session } from "../session.ts";

/** What one game adds to a profile. */
export interface Outcome {
  activeMs: Record<Way, number>;
  /** How it was played, if it was played to its end. */
  finished: Way | null;
  bests: Best[];
}

export interface Logbook {
  /** Null for someone who races alone and has not asked for a profile. Theirs is never stored. */
  profile: { id: string; name: string; isRooms: boolean } | null;
  bests: Best[];
  /** What a profile would start with, if they asked for one now. */
  unkept: Outcome[];
}

const MAX_UNKEPT = 20;

/** The key to `session.logbooks`. While people take turns at a seat it is the person's, so results follow them. */
export const holderOf = ({ turn, playerId }: Seat): string => turn?.personId ?? playerId;

export function logbookOf({ logbooks, room }: Session, seat: Seat): Logbook | undefined {
  const held = logbooks.get(holderOf(seat));
  // A room that is deleted takes its profiles with it.
  if (held) return held.profile?.isRooms && !room ? undefined : held;
  // What a phone plays as is not for whoever it is passed to, unless that is its owner.
  const phones = logbooks.get(seat.playerId);
  return phones?.profile && readsAlike(phones.profile.name, seat.name) ? phones : undefined;
}

/** A profile is one person's at a time. Whoever has gone for good is forgotten here too. */
export function setLogbook(session: Session, holder: string, profile: Logbook["profile"], bests: Best[] = []): Logbook {
  const { seats, dozers, people, logbooks } = session;
  const here = new Set([...[...seats, ...dozers].map(({ playerId }) => playerId), ...people.map(({ id }) => id)]);
  for (const other of logbooks.keys()) if (!here.has(other)) logbooks.delete(other);
  if (profile) dropProfile(session, profile.id);
  const logbook = { profile, bests, unkept: [] };
  logbooks.set(holder, logbook);
  return logbook;
}

export function keep(session: Session, logbook: Logbook, outcome: Outcome): void {
  const { profile, unkept } = logbook;
  if (profile) session.outbox.push({ kind: "progress", profileId: profile.id, outcome });
  else logbook.unkept = [...unkept, outcome].slice(-MAX_UNKEPT);
}

/** A new profile takes over what its person has just done without one. */
export function startProfile(session: Session, holder: string, profile: NonNullable<Logbook["profile"]>): void {
  const had = session.logbooks.get(holder);
  const logbook = had && !had.profile ? had : setLogbook(session, holder, profile);
  logbook.profile = profile;
  for (const outcome of logbook.unkept.splice(0)) keep(session, logbook, outcome);
}

export function dropProfile({ logbooks }: Session, profileId: string): void {
  for (const [holder, { profile }] of logbooks) if (profile?.id === profileId) logbooks.delete(holder);
}
