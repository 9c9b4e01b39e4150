import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Studio } from "./studio.ts";

const FRAMES_PER_S = 10;
/** The studio's frames, to one of the reel's. */
const STRIDE = 2;
/** With no dithering, the flat colours of one frame are the same in the next, and cost nothing. */
const TO_GIF =
  "scale=640:-1:flags=area,split[frames][sample];[sample]palettegen[colours];[frames][colours]paletteuse=dither=none";

/** A few moments from each scene, cut together into one animation. It needs ffmpeg. */
export class Reel {
  readonly #folder = mkdtempSync(join(tmpdir(), "romp-reel-"));
  readonly #studio: Studio;
  #frames = 0;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** Lets whatever is on the display play on, and keeps it. `act` is called before each of the studio's frames. */
  async shoot(seconds: number, act?: () => void): Promise<void> {
    for (let left = seconds * FRAMES_PER_S; left > 0; left--) {
      await this.#studio.film(join(this.#folder, `${this.#frames++}.png`), (frame) => {
        act?.();
        return frame === STRIDE;
      });
    }
  }

  save(path: string): void {
    const frames = ["-framerate", String(FRAMES_PER_S), "-i", join(this.#folder, "%d.png")];
    execFileSync("ffmpeg", ["-y", "-loglevel", "error", ...frames, "-filter_complex", TO_GIF, path]);
    rmSync(this.#folder, { recursive: true });
  }
}
