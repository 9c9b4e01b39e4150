import { roomDetector, roomLandmarker, roomRuntime } from "virtual:pose-files";
import { downloadModel } from "../model/download.ts";
import { type Call, callsTo } from "../model/worker-calls.ts";
import { newestFrames, openCamera } from "../open-camera.ts";
import type { Loading } from "../tracking.ts";
import { Trouble } from "../trouble.ts";
import type { Orders } from "./model/followers.ts";
import type { RoomFiles } from "./model/network-worker.ts";
import type { RoomRequest } from "./model/room-worker.ts";
import { pictureIntervalMs } from "./pacing.ts";
import type { Found, RoomPicture } from "./people/tracks.ts";

/** Wide enough for a child's crop. No height is asked for, since that would cut the feet off a 4:3 camera. */
const WANTED = { width: 960, frameRate: 30 };
const MODEL = {
  cacheName: "romp-room-pose",
  files: { runtime: roomRuntime, detector: roomDetector, landmarker: roomLandmarker },
};

type Ask = Call<RoomRequest, Found[]>;

async function startWorker(files: RoomFiles, signal: AbortSignal): Promise<Ask> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./model/room-worker.ts", import.meta.url), { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  const ask: Ask = callsTo(worker);
  await ask({ files });
  return ask;
}

interface Watch {
  video: HTMLVideoElement;
  onLoading(loading: Loading): void;
  /** Is given everyone in each picture, and says whom to look for in the next. */
  onPicture(picture: RoomPicture): Orders;
  signal: AbortSignal;
}

/** Camera, then model, one picture at a time. Ends when `signal` aborts, or throws: a Trouble, or the model's own error. */
export async function watchRoom({ video, onLoading, onPicture, signal }: Watch): Promise<void> {
  // The model is never run on the page, where it would take every frame from the game.
  if (typeof OffscreenCanvas === "undefined") throw new Trouble("model");
  onLoading({ hasCamera: false, downloaded: 0 });
  await openCamera(video, signal, WANTED);
  const files = await downloadModel(MODEL, (downloaded) => onLoading({ hasCamera: true, downloaded }), signal);
  const ask = await startWorker(files, signal);

  let orders: Orders = { search: true, drop: [] };
  let dueAtMs = 0;
  for await (const timeMs of newestFrames(video, signal)) {
    const startMs = performance.now();
    if (startMs < dueAtMs) continue;
    const picture = await createImageBitmap(video);
    const aspect = picture.width / picture.height;
    const found = await ask({ picture, orders }, [picture]);
    if (signal.aborted) return;
    const intervalMs = pictureIntervalMs(performance.now() - startMs, found.length);
    // Counted from when it was due, so that waiting for the camera's next frame does not lower the rate.
    dueAtMs = Math.max(dueAtMs, startMs - intervalMs) + intervalMs;
    orders = onPicture({ timeMs, aspect, found });
  }
}
