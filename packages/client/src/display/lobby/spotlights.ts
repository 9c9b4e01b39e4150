import { colorOf, lookOf } from "@romp/shared/looks";
import { FRAME, rem } from "../../kit/stage/frame.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el } from "../../ui/dom.ts";
import { FOUND_SCALE, onFindMe } from "../find-me.ts";
import { seatSpots } from "./seat-layout.ts";
import "./spotlights.css";

/** Any higher, and the sign would cover the QR code that others are scanning. */
const HIGHEST_Y = 410;
const PLATE_HEIGHT = 32;

/** A player's name, large, pointing at their hero for a moment when they ask to be found. */
export function spotlights(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const layer = el("div", { ariaHidden: "true" });
  onFindMe(link, signal, (playerId) => {
    const slots = link.lobby?.slots ?? [];
    const seat = slots.findIndex((slot) => slot.playerId === playerId);
    const [slot, spot] = [slots[seat], seatSpots(slots.length)[seat]];
    if (!slot || !spot) return () => {};
    const look = lookOf(slot);
    const overY = spot.groundY - 0.9 * FOUND_SCALE * spot.size;
    const isUnder = overY < HIGHEST_Y;
    const style = {
      "--x": rem(spot.x),
      "--across": String(spot.x / FRAME.width),
      top: rem(isUnder ? spot.groundY + PLATE_HEIGHT : overY),
      "--hero": look ? colorOf(look) : "var(--cream)",
    };
    const sign = el(
      "p",
      { className: isUnder ? "spotlight under" : "spotlight", style },
      el("bdi", { className: "one-line" }, slot.name),
    );
    layer.append(sign);
    return () => sign.remove();
  });
  return layer;
}
