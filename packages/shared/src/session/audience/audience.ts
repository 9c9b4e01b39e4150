/**
 * The people in a party who have no seat. There may be thousands, so every sum is kept as it changes, and no rule that
 * runs on each tick or message walks through them.
 */
import type { Cheer } from "../../protocol/audience.ts";
import type { PhoneArrival } from "../session.ts";

/** One of the audience. Their id and token become their seat's. */
export interface Fan {
  id: string;
  token: string;
  /** How they last came in. Their name is not looked at, or shown, until they sit down. */
  arrival: PhoneArrival;
  /** In the queue, as of the last tally. */
  place: number | null;
  backing: string | null;
  cheeredAtMs: number;
}

export interface Audience {
  fans: Map<string, Fan>;
  /** By token, and by device key. */
  known: Map<string, Fan>;
  /** Those who want a seat, first come first. */
  queue: Set<Fan>;
  isQueueNumbered: boolean;
  /** Since when, longest away first. */
  away: Map<Fan, number>;
  /** Each voter's game, and each game's count. */
  ballots: Map<Fan, string>;
  votes: Map<string, number>;
  /** By player id. */
  backers: Map<string, number>;
  cheers: Partial<Record<Cheer, number>>;
  /** The count that the lobby shows. */
  shown: number;
  shownAtMs: number;
  /** The last tally's votes and backers, as JSON. */
  told: string;
  talliedAtMs: number;
}

const NEVER_MS = -Number.MAX_SAFE_INTEGER;

export function newAudience(): Audience {
  return {
    fans: new Map(),
    known: new Map(),
    queue: new Set(),
    isQueueNumbered: true,
    away: new Map(),
    ballots: new Map(),
    votes: new Map(),
    backers: new Map(),
    cheers: {},
    shown: 0,
    shownAtMs: NEVER_MS,
    told: JSON.stringify([{}, []]),
    talliedAtMs: NEVER_MS,
  };
}

export const presentCount = ({ fans, away }: Audience): number => fans.size - away.size;

function addTo(counts: Map<string, number>, key: string | null | undefined, change: number): void {
  if (!key) return;
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

export function setBallot({ ballots, votes }: Audience, fan: Fan, gameId: string | null): void {
  addTo(votes, ballots.get(fan), -1);
  addTo(votes, gameId, 1);
  if (gameId) ballots.set(fan, gameId);
  else ballots.delete(fan);
}

export function setBacking({ backers }: Audience, fan: Fan, playerId: string | null): void {
  addTo(backers, fan.backing, -1);
  addTo(backers, playerId, 1);
  fan.backing = playerId;
}

/** Someone already in the queue keeps their place. */
export function setWantsSeat(audience: Audience, fan: Fan, wantsSeat: boolean): void {
  const { queue } = audience;
  if (wantsSeat === queue.has(fan)) return;
  if (wantsSeat) queue.add(fan);
  else {
    queue.delete(fan);
    audience.isQueueNumbered = false;
  }
  fan.place = wantsSeat ? queue.size : null;
}

export function addFan(audience: Audience, id: string, token: string, arrival: PhoneArrival): Fan {
  const fan = { id, token, arrival, place: null, backing: null, cheeredAtMs: NEVER_MS };
  audience.fans.set(id, fan);
  audience.known.set(token, fan);
  if (arrival.deviceKey) audience.known.set(arrival.deviceKey, fan);
  return fan;
}

export function removeFan(audience: Audience, fan: Fan): void {
  setBallot(audience, fan, null);
  setBacking(audience, fan, null);
  setWantsSeat(audience, fan, false);
  audience.fans.delete(fan.id);
  audience.away.delete(fan);
  audience.known.delete(fan.token);
  if (fan.arrival.deviceKey) audience.known.delete(fan.arrival.deviceKey);
}

/** The first in the queue who is connected. Those passed over keep their places. */
export function nextInLine({ queue, away }: Audience): Fan | undefined {
  for (const fan of queue) if (!away.has(fan)) return fan;
  return undefined;
}
