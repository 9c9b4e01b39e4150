/** A sensor's noise changes every real picture, however still the room. This long allows for a page that is busy. */
const FROZEN_AFTER_MS = 5000;
const LOOK_EVERY_MS = 500;
const THUMBNAIL = { width: 64, height: 48 };

/** Tells when the picture has stopped changing, whether the camera repeats one frame or sends none. */
export class Freeze {
  #pixels: ArrayLike<number> = [];
  #changedAtMs = 0;

  /** `pixels` is null while there is nothing to judge, as when the page is hidden. */
  isFrozen(pixels: Uint8ClampedArray | null, timeMs: number): boolean {
    const before = this.#pixels;
    if (pixels?.length !== before.length || pixels.some((value, index) => value !== before[index])) {
      this.#changedAtMs = timeMs;
    }
    this.#pixels = pixels ?? [];
    return timeMs - this.#changedAtMs >= FROZEN_AFTER_MS;
  }
}

/** Reports twice a second until `signal` aborts. It has its own timer, since a frozen camera may wake nothing else. */
export function watchForFreeze(video: HTMLVideoElement, report: (frozen: boolean) => void, signal: AbortSignal): void {
  const thumbnail = Object.assign(document.createElement("canvas"), THUMBNAIL).getContext("2d");
  if (!thumbnail || signal.aborted) return;
  // Averaging would smooth away the noise that shows the camera to be alive.
  thumbnail.imageSmoothingEnabled = false;
  const freeze = new Freeze();
  const look = (): Uint8ClampedArray => {
    thumbnail.drawImage(video, 0, 0, THUMBNAIL.width, THUMBNAIL.height);
    return thumbnail.getImageData(0, 0, THUMBNAIL.width, THUMBNAIL.height).data;
  };
  const timer = setInterval(
    () => report(freeze.isFrozen(document.hidden ? null : look(), performance.now())),
    LOOK_EVERY_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
}
