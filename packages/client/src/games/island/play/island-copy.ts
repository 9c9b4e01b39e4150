import type { Point, Tile } from "@romp/shared/games/island/grid";
import { type Land, landFrom } from "@romp/shared/games/island/land";
import { shellSpots, spotsInReach } from "@romp/shared/games/island/shells";
import type { IslandEvent, IslandScene } from "@romp/shared/games/island/view";

/** A shell that seemed to be picked up comes back if the server has not agreed by then. */
const GUESS_MS = 2500;

/** A client's copy of the island: grown from the seed, and kept current by events. */
export class IslandCopy {
  readonly seed: number;
  readonly land: Land;
  guestsMayBuild: boolean;
  readonly #shellSpots: ReadonlySet<Tile>;
  readonly #hiddenUntilMs = new Map<Tile, number>();

  constructor({ seed, built, shellsGone, guestsMayBuild }: IslandScene) {
    this.seed = seed;
    this.land = landFrom(seed, built);
    this.guestsMayBuild = guestsMayBuild;
    this.#shellSpots = shellSpots(seed, this.land.terrain);
    for (const tile of shellsGone) this.#hiddenUntilMs.set(tile, Number.POSITIVE_INFINITY);
  }

  apply(event: IslandEvent): void {
    if (event.type === "guest_building") this.guestsMayBuild = event.allowed;
    else if (event.type === "built") {
      if (event.piece) this.land.built.set(event.tile, event.piece);
      else this.land.built.delete(event.tile);
    } else if (event.type === "shells") {
      for (const tile of event.gone) this.#hiddenUntilMs.set(tile, Number.POSITIVE_INFINITY);
      for (const tile of event.back) this.#hiddenUntilMs.delete(tile);
    }
  }

  hasShell(tile: Tile, nowMs: number): boolean {
    return this.#shellSpots.has(tile) && nowMs >= (this.#hiddenUntilMs.get(tile) ?? nowMs);
  }

  /** News of shells comes only once a second, so one vanishes as soon as somebody is seen to reach it. */
  guessPickUps(at: Point, nowMs: number): Tile[] {
    const taken = spotsInReach(this.#shellSpots, at).filter((tile) => this.hasShell(tile, nowMs));
    for (const tile of taken) this.#hiddenUntilMs.set(tile, nowMs + GUESS_MS);
    return taken;
  }
}
