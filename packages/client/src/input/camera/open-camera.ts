import { Trouble } from "./trouble.ts";

/** The model looks at 256 pixels, so a larger picture only costs time. 4:3 sees more of a body than 16:9. */
const WANTED = { facingMode: "user", width: 640, height: 480, frameRate: 30 };

/** Plays the front camera in `video` until `signal` aborts. */
export async function openCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  wanted: MediaTrackConstraints = WANTED,
): Promise<void> {
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const stop = (): void => {
      for (const track of stream.getTracks()) track.stop();
    };
    // The player may have left while the browser was asking.
    if (signal.aborted) stop();
    signal.throwIfAborted();
    signal.addEventListener("abort", stop);
    video.srcObject = stream;
    await video.play();
    // iOS pauses the video of a page in the background, and leaves it so.
    document.addEventListener("visibilitychange", () => document.hidden || video.play().catch(() => {}), { signal });
  } catch (cause) {
    const name = cause instanceof Error ? cause.name : "";
    if (name === "NotAllowedError" || name === "SecurityError") throw new Trouble("denied", cause);
    throw new Trouble(name === "NotFoundError" || !navigator.mediaDevices ? "no_camera" : "busy", cause);
  }
}

/**
 * Yields the capture time of the newest frame not yet seen. A slow reader skips frames, and never falls behind.
 * Throws if the phone takes the camera away.
 */
export async function* newestFrames(video: HTMLVideoElement, signal: AbortSignal): AsyncGenerator<number> {
  let capturedAtMs = 0;
  let unseen = false;
  let wake = (): void => {};
  const onFrame: VideoFrameRequestCallback = (nowMs, { captureTime }) => {
    // The capture time is free of the page's own delays. It is optional, and no use unless on the page's clock.
    const believable = captureTime !== undefined && Math.abs(nowMs - captureTime) < 1000;
    capturedAtMs = Math.max(capturedAtMs + 1, believable ? captureTime : nowMs);
    unseen = true;
    wake();
    if (!signal.aborted) video.requestVideoFrameCallback(onFrame);
  };
  video.requestVideoFrameCallback(onFrame);
  signal.addEventListener("abort", () => wake());
  const tracks = (video.srcObject as MediaStream).getTracks();
  for (const track of tracks) track.onended = () => wake();
  while (!signal.aborted) {
    if (tracks.some(({ readyState }) => readyState === "ended")) throw new Trouble("stopped");
    if (unseen) {
      unseen = false;
      yield capturedAtMs;
    } else {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
}
