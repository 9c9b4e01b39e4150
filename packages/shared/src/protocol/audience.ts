/** What is said to and about a party's audience. docs/playing.md has its rules. */
import type { Lobby, Slot } from "./lobby.ts";

export const CHEERS = ["love", "star", "laugh", "fire"] as const;
export type Cheer = (typeof CHEERS)[number];

/** One person's cheers count no faster than this, so that a script is no louder than a thumb. */
export const CHEER_GAP_MS = 250;

/** How far apart a page sends them, so that a whole audience sends about a thousand a second at most. */
export const cheerGapMs = (audience: number): number => Math.max(CHEER_GAP_MS, audience);

export type AudienceSlot = Pick<Slot, "name" | "heroId" | "shade" | "cupPoints"> & {
  playerId: string;
  /** In the game just played, while its results show. */
  place: number | null;
};

/** The part of the lobby that the audience is sent. It has no clocks and nobody's vote, so it seldom changes. */
export interface AudienceLobby extends Pick<Lobby, "gameId" | "game" | "phase" | "cup" | "admission" | "audience"> {
  slots: AudienceSlot[];
}

/** The audience's `lobby_update`. */
export interface AudienceUpdate {
  lobby: AudienceLobby;
  audience: true;
}

export interface AudienceStatus {
  /** In the queue for a seat, from 1. Null for someone who is only watching. */
  place: number | null;
  /** A player's id. */
  backing: string | null;
  /** One of `lobby.cup.choices`. */
  vote: string | null;
}

export interface AudienceTally {
  /** Since the last tally. */
  cheers: Partial<Record<Cheer, number>>;
  /** By game id, in the vote that is open. */
  votes: Record<string, number>;
  /** The most backed players, best first. */
  backed: { playerId: string; count: number }[];
}

/**
 * What each choice is worth, from the players' and the audience's votes for it. Every vote is worth the same until the
 * audience's outnumber the `people` playing. From there they share that many, so the audience has half the say at most.
 * The result is in whole numbers, which compare exactly.
 */
export function weighVotes(players: readonly number[], audience: readonly number[], people: number): number[] {
  const cast = audience.reduce((sum, count) => sum + count, 0);
  const [perPlayer, perFan] = cast > people ? [cast, Math.max(1, people)] : [1, 1];
  return players.map((count, index) => count * perPlayer + (audience[index] ?? 0) * perFan);
}
