import type { Point } from "@romp/shared/games/island/grid";
import type { Emote } from "@romp/shared/games/island/view";
import type { Slot } from "@romp/shared/protocol/lobby";
import { el } from "../../../ui/dom.ts";
import { Figure, HERO_BOX_M } from "./figure.ts";
import { NameTag } from "./name-tag.ts";
import type { Picture } from "./picture.ts";
import { screenX, screenY } from "./view.ts";

/** Enough to find friends by. Fifty would ring a phone's screen. */
const NAMES_AT_EDGE = 4;
const MARGIN_PX = 12;

interface Member {
  figure: Figure;
  tag: NameTag;
}

/** Walks a name in from the edge, towards `middle`, until it is under none of `boxes`. `y` is the name's bottom. */
function clearOf(boxes: readonly DOMRect[], edge: Point, middle: Point, half: number, heightPx: number): Point {
  for (let share = 0; share < 1; share += 0.01) {
    const [x, y] = [edge.x + (middle.x - edge.x) * share, edge.y + (middle.y - edge.y) * share];
    const isUnder = (box: DOMRect): boolean =>
      x + half > box.left && x - half < box.right && y > box.top && y - heightPx < box.bottom;
    if (!boxes.some(isUnder)) return { x, y };
  }
  return edge;
}

/** Everybody on the island, each with a figure and a name tag. */
export class Crowd {
  readonly element = el("div", { className: "island-tags" });
  readonly members = new Map<string, Member>();
  /** What lies over the view, such as a phone's buttons. */
  covers: readonly Element[] = [];

  get figures(): Figure[] {
    return Array.from(this.members.values(), ({ figure }) => figure);
  }

  /** Adds whoever is new, and removes whoever has gone. */
  admit(places: ReadonlyMap<string, Point>, slots: readonly Slot[], nowMs: number): void {
    for (const [playerId, { tag }] of this.members) {
      if (places.has(playerId)) continue;
      tag.element.remove();
      this.members.delete(playerId);
    }
    for (const { playerId, heroId, name, connected } of slots) {
      const place = playerId === null ? undefined : places.get(playerId);
      if (!place || !playerId || !heroId) continue;
      const member = this.members.get(playerId) ?? this.#add(playerId, new Figure(heroId, place, nowMs));
      member.figure.isAway = !connected;
      member.tag.setName(name);
    }
  }

  emote(playerId: string, emote: Emote, nowMs: number): void {
    this.members.get(playerId)?.figure.cheer(nowMs);
    this.members.get(playerId)?.tag.emote(emote);
  }

  /**
   * In a huddle a name that would overlap another fades out, and those in `first` keep theirs.
   * The nearest of those out of view have their names at the edge, on the side where they are, clear of `covers`.
   */
  placeTags({ view, heroScale }: Picture, cssPerPx: number, first: ReadonlyMap<string, unknown>): void {
    const fontPx = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const heightPx = 1.5 * fontPx;
    const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
    const middle = { x: (view.width * cssPerPx) / 2, y: (view.height * cssPerPx) / 2 };
    let boxes: DOMRect[] | undefined;
    const spots = Array.from(this.members, ([playerId, { figure, tag }]) => {
      const half = tag.widthPx(fontPx) / 2;
      const headY = screenY(view, figure.y) - 0.92 * HERO_BOX_M * heroScale * view.pxPerM;
      const head = { x: screenX(view, figure.x) * cssPerPx, y: headY * cssPerPx };
      const x = within(head.x, half, view.width * cssPerPx - half);
      const y = within(head.y, heightPx, view.height * cssPerPx);
      const spot = { tag, half, x, y, outPx: Math.hypot(head.x - x, head.y - y), isFirst: first.has(playerId) };
      if (spot.outPx === 0) return spot;
      boxes ??= this.#coveredBoxes();
      return { ...spot, ...clearOf(boxes, spot, middle, half, heightPx) };
    }).sort((a, b) => Number(b.isFirst) - Number(a.isFirst) || a.outPx - b.outPx);
    const shown: typeof spots = [];
    for (const spot of spots) {
      const isCovered =
        shown.filter(({ outPx }) => outPx > 0).length >= NAMES_AT_EDGE ||
        shown.some(({ x, y, half }) => Math.abs(x - spot.x) < half + spot.half && Math.abs(y - spot.y) < heightPx);
      if (!isCovered) shown.push(spot);
      spot.tag.place(spot.x, spot.y, isCovered);
    }
  }

  /** With a margin, for the price that sticks out of a key. */
  #coveredBoxes(): DOMRect[] {
    const origin = this.element.getBoundingClientRect();
    return this.covers.map((cover) => {
      const { x, y, width, height } = cover.getBoundingClientRect();
      return new DOMRect(
        x - origin.x - MARGIN_PX,
        y - origin.y - MARGIN_PX,
        width + 2 * MARGIN_PX,
        height + 2 * MARGIN_PX,
      );
    });
  }

  #add(playerId: string, figure: Figure): Member {
    const member = { figure, tag: new NameTag(figure.color) };
    this.members.set(playerId, member);
    this.element.append(member.tag.element);
    return member;
  }
}
