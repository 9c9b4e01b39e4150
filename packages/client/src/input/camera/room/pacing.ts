import type { Orders } from "./model/followers.ts";
import { MAX_BODIES, type People } from "./people/people.ts";
import type { RoomPicture } from "./people/tracks.ts";

/** Four players and two onlookers. Each costs a run of the model in every picture. */
export const MAX_FOLLOWED = 6;
/** Pictures a second that the moves need, with a margin: for one or two bodies, and for more. */
const NEEDED_RATE = { few: 13, many: 10 };
const BEST_RATE = 30;
/** Beyond what the moves need, the model may have this share of one core. The rest is the game's. */
const SPARE_SHARE = 0.4;
/** In pictures and not in time, or a slow computer would search in every one and get slower still. */
const SEARCH_EVERY = { empty: 1, missing: 2, open: 4 };
const ONLOOKERS_TURN_MS = 4000;

/** From the start of one picture to the start of the next, when the model takes `workMs` over each. */
export function pictureIntervalMs(workMs: number, bodies: number): number {
  const neededMs = 1000 / (bodies > 2 ? NEEDED_RATE.many : NEEDED_RATE.few);
  return Math.max(1000 / BEST_RATE, Math.min(neededMs, workMs / SPARE_SHARE));
}

/** Decides whom the model's time is spent on. In a game it is the players alone, unless one is missing. */
export class Attention {
  #sinceSearch = 0;

  ordersAfter({ found, timeMs }: RoomPicture, people: People, isInGame: boolean): Orders {
    const { players, onlookers } = people;
    const isMissing = players.some(({ track }) => !track);
    const isWhole = players.every(({ track }) => track?.seenAtMs === timeMs);
    const isOpen = players.length < MAX_BODIES && (!isInGame || players.length === 0);
    // A full sofa must not keep a newcomer from being found.
    const inTheWay = onlookers.filter(
      ({ beganAtMs, handsUpMs }) =>
        found.length >= MAX_FOLLOWED && !handsUpMs && timeMs - beganAtMs > ONLOOKERS_TURN_MS,
    );
    const dropped = isWhole && !isOpen ? onlookers : inTheWay.slice(0, 1);
    const every = SEARCH_EVERY[found.length === 0 ? "empty" : isMissing ? "missing" : "open"];
    const search = (isMissing || isOpen) && ++this.#sinceSearch >= every;
    if (search) this.#sinceSearch = 0;
    return { search, drop: dropped.map((track) => found.indexOf(track.found)) };
  }
}
