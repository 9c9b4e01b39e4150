import type { TestClient } from "../../packages/server/test/clients.ts";
import { type Course, groundAt } from "../../packages/shared/src/games/dash/course.ts";
import type { DashRow } from "../../packages/shared/src/games/dash/view.ts";
import type { Studio } from "./studio.ts";

const COIN_AHEAD_M = 9;

/** Plays Dash through a seat, from what a display is told. */
export class Actor {
  readonly #studio: Studio;
  readonly #phone: TestClient;
  readonly #course: Course;
  /** It stumbles over every obstacle whose number is a multiple of this. */
  readonly #missEvery: number;
  #movedFor = -1;

  constructor(studio: Studio, phone: TestClient, course: Course, missEvery = Infinity) {
    this.#studio = studio;
    this.#phone = phone;
    this.#course = course;
    this.#missEvery = missEvery;
  }

  get atM(): number {
    const rows = this.#studio.watcher.last("game:state")?.players as DashRow[] | undefined;
    return rows?.find(({ playerId }) => playerId === this.#phone.id)?.distance ?? 0;
  }

  act(intensity: number): void {
    const { atM } = this;
    const effort = Math.min(1, Math.max(0, intensity));
    const { obstacles, coins } = this.#course;
    const { send } = this.#phone;
    send("phone:running_state", { intensity: effort });
    send("phone:plank_state", { active: [atM, atM + 2].some((spotM) => groundAt(this.#course, spotM) === "gorge") });

    const index = obstacles.findIndex((obstacle) => obstacle.atM > atM);
    const [obstacle, coin] = [obstacles[index], coins.find((candidate) => candidate.atM > atM)];
    if (!obstacle || (index + 1) % this.#missEvery === 0) return;
    const aheadM = obstacle.atM - atM;
    // The coins before a wall always lie in an open lane.
    if (coin && coin.atM < obstacle.atM && coin.atM - atM < COIN_AHEAD_M)
      send("phone:lane_position", { lane: coin.lane });
    // About 0.4 s before it, at any speed.
    if (aheadM > 1 + 2.2 * effort || this.#movedFor === index) return;
    this.#movedFor = index;
    if (obstacle.kind !== "wall") send(obstacle.kind === "bar" ? "phone:duck" : "phone:jump");
  }
}
