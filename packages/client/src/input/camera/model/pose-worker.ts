import type { Detector, WorkerReply, WorkerRequest } from "./detector.ts";
import { openLandmarker } from "./landmarker.ts";

let detector: Detector;

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  if ("picture" in request)
    return { people: await detector.detect(request.picture, request.timeMs, request.maxPeople) };
  detector = await openLandmarker(request.files, () => new OffscreenCanvas(1, 1));
  return { delegate: detector.delegate };
}

addEventListener("message", async ({ data }: MessageEvent<WorkerRequest>) => {
  postMessage(await answer(data).catch((error: unknown) => ({ error: String(error) })));
});
