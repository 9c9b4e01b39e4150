import type { Look } from "@romp/shared/looks";
import type Phaser from "phaser";
import { StageScene } from "../../kit/stage/stage-scene.ts";
import type { SeatSpot } from "../lobby/seat-layout.ts";
import type { TroupePose } from "./exercise-pose.ts";

export type Member = Omit<SeatSpot, "width"> & { look: Look };

/** Heroes on the stage, all doing the same. Later members stand in front. */
export class TroupeScene extends StageScene {
  readonly #members: readonly Member[];
  readonly #poseNow: () => TroupePose;
  #bodies: [Member, Phaser.GameObjects.Image][] = [];

  constructor(members: readonly Member[], poseNow: () => TroupePose) {
    super();
    this.#members = members;
    this.#poseNow = poseNow;
  }

  override create(): void {
    super.create();
    this.#bodies = this.#members.map((member) => [member, this.addBlank()]);
  }

  override update(): void {
    super.update();
    const { move, phase, across = 0, lift = 0, angle = 0, swell = 0 } = this.#poseNow();
    for (const [{ look, x, groundY, size }, body] of this.#bodies) {
      this.pose(body, look, move, phase, size);
      body.setPosition(x + across * size, groundY - lift * size).setRotation(angle);
      body.setScale(body.scaleX * (1 + swell));
    }
  }
}
