import { words } from "../../words/camera.ts";

export const TROUBLES = {
  denied: { title: words.deniedTitle, advice: words.deniedAdvice },
  no_camera: { title: words.noCameraTitle, advice: words.noCameraAdvice },
  busy: { title: words.busyTitle, advice: words.busyAdvice },
  stopped: { title: words.stoppedTitle, advice: words.stoppedAdvice },
  no_webgl: { title: words.noWebGlTitle, advice: words.noWebGlAdvice },
  download: { title: words.downloadTitle, advice: words.downloadAdvice },
  model: { title: words.modelTitle, advice: words.modelAdvice },
} as const;

/** A reason that camera mode cannot go on, which has words for the player. */
export class Trouble extends Error {
  readonly kind: keyof typeof TROUBLES;

  constructor(kind: keyof typeof TROUBLES, cause?: unknown) {
    super(TROUBLES[kind].title(), { cause });
    this.kind = kind;
  }
}
