import type { Point } from "@romp/shared/games/island/grid";
import type { Emote } from "@romp/shared/games/island/view";
import type { Slot } from "@romp/shared/kit/index";
import { el } from "../../../kit/index.ts";
import { Figure, HERO_BOX_M } from "./figure.ts";
import { NameTag } from "./name-tag.ts";
import type { Picture } from "./picture.ts";
import { screenX, screenY } from "./view.ts";

/** Enough to find friends by. Fifty would ring a phone's screen. */
const NAMES_AT_EDGE = 4;
const CROWD_SIZE = 17;
const MARGIN_PX = 12;
const SLIDE_STEP_PX = 4;

interface Member {
  figure: Figure;
  tag: NameTag;
}

/** The nearest place where a name is clear: along the edge that it is on, or failing that further in. */
function slideClear(spot: Point, along: keyof Point, room: Point, isClear: (at: Point) => boolean): Point {
  for (const axis of [along, along === "x" ? "y" : "x"] as const) {
    for (let awayPx = 0; awayPx < room[axis]; awayPx += SLIDE_STEP_PX) {
      const found = [-awayPx, awayPx].map((byPx) => ({ ...spot, [axis]: spot[axis] + byPx })).find(isClear);
      if (found) return found;
    }
  }
  return spot;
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
    this.element.classList.toggle("crowded", this.members.size >= CROWD_SIZE);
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
    const room = { x: view.width * cssPerPx, y: view.height * cssPerPx };
    let boxes: DOMRect[] | undefined;
    const spots = Array.from(this.members, ([playerId, { figure, tag }]) => {
      const half = tag.widthPx(fontPx) / 2;
      const headY = screenY(view, figure.y) - 0.92 * HERO_BOX_M * heroScale * view.pxPerM;
      const head = { x: screenX(view, figure.x) * cssPerPx, y: headY * cssPerPx };
      const x = within(head.x, half, room.x - half);
      const y = within(head.y, heightPx, room.y);
      const spot = { tag, half, x, y, outPx: Math.hypot(head.x - x, head.y - y), isFirst: first.has(playerId) };
      if (spot.outPx === 0) return spot;
      boxes ??= this.#coveredBoxes();
      const isClear = (at: Point): boolean =>
        at.x === within(at.x, half, room.x - half) &&
        at.y === within(at.y, heightPx, room.y) &&
        !boxes?.some(
          (box) => at.x + half > box.left && at.x - half < box.right && at.y > box.top && at.y - heightPx < box.bottom,
        );
      return { ...spot, ...slideClear({ x, y }, x === head.x ? "x" : "y", room, isClear) };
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
