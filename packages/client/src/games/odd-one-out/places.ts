/** Where each player stands: in a row to pose, over their own card as a suspect, and by rank for the curtain call. */
import type oddOneOut from "@romp/shared/games/odd-one-out/rules";
import { clamp } from "@romp/shared/kit/index";
import { lineUp, type NowOf } from "../../kit/index.ts";

export type Now = NowOf<typeof oddOneOut>;
export type Player = Now["players"][number];
export type Spot = ReturnType<typeof lineUp>;

export const GALLERY_Y = 272;
const FLOOR_Y = 500;
/** From one of `stage.choices` to the next. */
const CARD_GAP = 312;
const STEP_MS = 400;

export const eased = (share: number): number => 1 - (1 - clamp(share, 0, 1)) ** 2;
export const elapsedMs = ({ timeMs, round }: Now): number => Math.max(0, timeMs - round.fromMs);
/** How far they have come from the row to their places for the vote. */
export const stepped = (now: Now): number => (now.round.stage === "vote" ? eased(elapsedMs(now) / STEP_MS) : 1);

const across = (index: number, count: number, gap: number): number => 640 + (index - (count - 1) / 2) * gap;

function blend(from: Spot, to: Spot, share: number): Spot {
  const part = (key: keyof Spot): number => from[key] + (to[key] - from[key]) * share;
  return { x: part("x"), y: part("y"), size: part("size"), tagWidth: to.tagWidth };
}

export function inRow(seat: number, seats: number): Spot {
  if (seats > 4) return lineUp(seat, seats, { y: FLOOR_Y, width: 1160 });
  return { x: across(seat, seats, CARD_GAP), y: FLOOR_Y, size: 280, tagWidth: 280 };
}

function forVote(player: Player, { players, seats, view: { suspects } }: Now): Spot {
  const index = suspects.findIndex(({ id }) => id === player.id);
  if (index >= 0)
    return { x: across(index, suspects.length, CARD_GAP), y: FLOOR_Y, size: seats > 4 ? 210 : 280, tagWidth: 280 };
  const jury = players.filter((other) => !suspects.some(({ id }) => id === other.id));
  return { x: across(jury.indexOf(player), jury.length, 116), y: GALLERY_Y, size: 124, tagWidth: 114 };
}

function forBow(player: Player, { players }: Now): Spot {
  const winners = players.filter(({ leads }) => leads);
  const gap = Math.min(250, 760 / winners.length);
  if (player.leads)
    return { x: across(winners.indexOf(player), winners.length, gap), y: 460, size: 1.3 * gap, tagWidth: gap };
  const rest = players.filter(({ leads }) => !leads).sort((one, other) => one.place - other.place);
  const rank = rest.indexOf(player);
  const edge = (gap * winners.length) / 2;
  const room = Math.min(200, (590 - edge) / Math.ceil(rest.length / 2));
  const out = edge + room * (Math.floor(rank / 2) + 0.5);
  return { x: 640 + (rank % 2 ? out : -out), y: FLOOR_Y, size: 1.05 * room, tagWidth: room };
}

export function spotOf(player: Player, now: Now): Spot {
  const row = inRow(player.seat, now.seats);
  const spot = now.view.suspects.length > 0 ? blend(row, forVote(player, now), stepped(now)) : row;
  return now.overForMs === null ? spot : blend(spot, forBow(player, now), eased(now.overForMs / STEP_MS));
}
