export const TROUBLES = {
  denied: {
    title: "The camera is blocked",
    advice: "Allow the camera for this page in your browser's site settings, next to the address. Then try again.",
  },
  no_camera: { title: "No camera found", advice: "This device has no camera that the browser can use." },
  busy: { title: "The camera would not start", advice: "Another app may be using it. Close that app, then try again." },
  stopped: { title: "The camera stopped", advice: "The phone took it away, perhaps for a call or another app." },
  no_webgl: {
    title: "This browser cannot follow your moves",
    advice: "It has no WebGL 2. Try another browser, or turn on graphics acceleration in this one.",
  },
  download: {
    title: "The download stopped",
    advice: "The connection dropped, or Romp no longer has the file. Try again, or else reload this page.",
  },
  model: {
    title: "Move tracking stopped working",
    advice: "Close other tabs and try again. It needs iOS 16.4, or a Chrome or Firefox from 2024 or later.",
  },
} as const;

/** A reason that camera mode cannot go on, which has words for the player. */
export class Trouble extends Error {
  readonly kind: keyof typeof TROUBLES;

  constructor(kind: keyof typeof TROUBLES, cause?: unknown) {
    super(TROUBLES[kind].title, { cause });
    this.kind = kind;
  }
}
