import { NO_READING, type PoseReading } from "./reading.ts";
import type { PoseFrame, Skeleton } from "./skeleton.ts";

/** Turns landmarks into moves. The API is settled; the rules are not in yet. */
export class PoseClassifier {
  read(_frame: PoseFrame): PoseReading {
    return NO_READING;
  }

  /** Calibrates at once on a skeleton known to be standing. */
  calibrateOn(_standing: Skeleton, _aspect: number): void {}

  /** Forgets the player, and waits for someone to stand still. */
  recalibrate(): void {}
}
