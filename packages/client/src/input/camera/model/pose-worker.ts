import type { Skeleton } from "../classifier/skeleton.ts";
import type { Delegate, Detector, WorkerRequest } from "./detector.ts";
import { openLandmarker } from "./landmarker.ts";
import { answerWith } from "./worker-calls.ts";

let detector: Detector;

answerWith(async (request: WorkerRequest): Promise<Delegate | Skeleton[]> => {
  if ("picture" in request) return detector.detect(request.picture, request.timeMs, request.maxPeople);
  detector = await openLandmarker(request.files, () => new OffscreenCanvas(1, 1));
  return detector.delegate;
});
