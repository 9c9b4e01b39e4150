/** What the screens are told of a group: who is in charge, who is here, and whose turn it is. See docs/groups.md. */
import type { HeroId } from "../heroes.ts";
import { MAX_CROWD } from "../looks.ts";

/** With "screen" or "phone", no player ever has the host's controls. That phone has no seat. */
export const IN_CHARGE = ["players", "screen", "phone"] as const;
export type InCharge = (typeof IN_CHARGE)[number];

/** As many as the standings have rows for. */
export const MAX_PEOPLE = MAX_CROWD;

/** A kit game has up to this many. */
export const MAX_TEAMS = 4;

/** The ways to play at the big screen. Every other seat is a phone's. */
export const SCREEN_DEVICES = ["webcam", "arrows", "wasd", "gamepad"] as const;
export type DeviceKind = "phone" | (typeof SCREEN_DEVICES)[number];

/** Called to a device; then someone has said who they are; then they have been ready. */
export type TurnState = "called" | "answered" | "settled";

/** A slot as a device that people take turns at. */
export interface SlotTurn {
  /** Whose turn it is. The slot's name, hero, team, assists and points are then theirs. */
  personId: string | null;
  turnState: TurnState | null;
  /** The name of whoever had the turn before. */
  takenOverFrom: string | null;
  device: DeviceKind;
  /** From 1 among its kind, while there is a list of people. A phone's gives its colour. */
  deviceNumber: number | null;
}

/** Someone on the host's list. */
export interface ListedPerson {
  personId: string;
  name: string;
  heroId: HeroId | null;
  isGentle: boolean;
  team: number | null;
  isHere: boolean;
  /** It is never passed on, and they are called to no other. */
  hasOwnDevice: boolean;
  /** The seat that they have now, if any. */
  playerId: string | null;
  /** They have no seat, and are due one after the next game. */
  isNext: boolean;
  /** Whoever has had the fewest goes first. Someone who comes late starts level with those. */
  turns: number;
  /** As a slot's. */
  score: number;
  cupPoints: number;
  /** How many of those make up for the rounds that they had no turn in. */
  evenedPoints: number;
}

export const isWaiting = ({ isHere, hasOwnDevice, playerId }: ListedPerson): boolean =>
  isHere && !hasOwnDevice && playerId === null;
