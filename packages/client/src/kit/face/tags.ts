/** What tells players apart and shows who leads: name tags, points and crowns. */
import { teamOf } from "@romp/shared/kit/teams";
import { PALETTE } from "../../ui/palette.ts";
import { oval, slab } from "../pen.ts";
import type { Cast } from "./face.ts";
import { fitName } from "./fit-name.ts";
import { emblem, sign, widthOf } from "./signs.ts";
import { type Picture, picture } from "./stage.ts";

const { ink, cream, sun, coral } = PALETTE;
const SIZE = 22;
const MOST_CROWNS = 8;

/** It rests on its origin. */
export const crown = picture({ left: -40, top: -56, width: 80, height: 64 }, (pen) => {
  pen.solid("M-25 0L-32-36-14-21 0-44 14-21 32-36 25 0Q0 6-25 0Z", sun, undefined, 4);
  pen.trim(oval(-32, -38, 5) + oval(0, -47, 5) + oval(32, -38, 5), cream, 3);
  pen.trim(oval(0, -12, 6), coral, 3);
});

/** A crown that most players wear would only single out the rest. */
export function crowned<Player extends Cast>(players: readonly Player[]): Player[] {
  const leaders = players.filter(({ leads, team }) => leads && team === null);
  return leaders.length <= Math.min(MOST_CROWNS, players.length / 2) ? leaders : [];
}

const badgeWidthOf = (badge: string): number => (badge ? widthOf(badge, SIZE) + 16 : 0);

/** Points, by themselves, for a tag with no room for them. */
export function badgeChip(badge: string): Picture<string> {
  const half = badgeWidthOf(badge) / 2 - 2;
  return sign(2 * half + 6, 32, (pen) => {
    pen.flat(slab(0, 0, half + 2, 14, 12), cream);
    pen.flat(slab(0, 0, half, 12, 10), ink);
    pen.print(badge, 0, 1, SIZE, cream);
  });
}

/** At most `most` wide, and to one `side` of its origin or, at 0, about it. */
export function nameTag({ name, color, team }: Cast, badge: string, most: number, side: number): Picture<string> {
  const emblemWidth = team === null ? 0 : 22;
  const badgeWidth = badgeWidthOf(badge);
  const room = most - 16 - emblemWidth - badgeWidth;
  const { text, scale } = fitName(name, (part) => widthOf(part, SIZE) / room);
  const half = (widthOf(text, SIZE * scale) + emblemWidth + badgeWidth) / 2 + 8;
  const { box, paint } = sign(2 * half + 6, 36, (pen) => {
    pen.trim(slab(0, 0, half, 15, 12), team === null ? color : teamOf(team).color);
    // Paler, so that dark letters stand out on any colour.
    pen.flat(slab(0, 0, half - 4, 11, 9), "#ffffff8c");
    if (team !== null) emblem(pen, teamOf(team), 17 - half, 19, ink);
    pen.print(text, (emblemWidth - badgeWidth) / 2, 1, SIZE * scale, ink);
    if (!badge) return;
    pen.trim(slab(half - badgeWidth / 2, 0, badgeWidth / 2, 15, 12), ink);
    pen.print(badge, half - badgeWidth / 2, 1, SIZE, cream);
  });
  const shift = side * half;
  return { box: { ...box, left: box.left + shift }, paint: (pen) => pen.at(shift, 0, 0, () => paint(pen, "")) };
}
