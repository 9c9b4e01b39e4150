import { model, runtime } from "virtual:pose-files";
import type { PoseClassifier } from "./classifier/pose-classifier.ts";
import type { PoseReading } from "./classifier/reading.ts";
import type { Skeleton } from "./classifier/skeleton.ts";
import { Headcount } from "./headcount.ts";
import { downloadModel } from "./model/download.ts";
import { openDetector } from "./model/open-detector.ts";
import { newestFrames, openCamera } from "./open-camera.ts";
import { Trouble } from "./trouble.ts";

const MODEL = { cacheName: "romp-pose", files: { runtime, model } };

/** What stands between the player and the first reading. `downloaded` runs from 0 to 1. */
export interface Loading {
  hasCamera: boolean;
  downloaded: number;
}

/** Camera, then model, then classifier, one picture at a time. Ends when `signal` aborts, or throws a Trouble. */
export async function* track(
  video: HTMLVideoElement,
  classifier: PoseClassifier,
  onLoading: (loading: Loading) => void,
  signal: AbortSignal,
): AsyncGenerator<{ reading: PoseReading; player: Skeleton | null }> {
  requireWebGl();
  const loading = { hasCamera: false, downloaded: 0 };
  const report = (news: Partial<Loading>): void => onLoading(Object.assign(loading, news));
  report({});
  // The download runs while the browser asks for the camera.
  const [detector] = await Promise.all([
    downloadModel(MODEL, (downloaded) => report({ downloaded }), signal).then((files) => openDetector(files, signal)),
    openCamera(video, signal).then(() => report({ hasCamera: true })),
  ]);
  console.info(`Pose model running on the ${detector.delegate}, in the ${detector.thread}`);

  const headcount = new Headcount();
  for await (const timeMs of newestFrames(video, signal)) {
    const picture = await createImageBitmap(video);
    const aspect = picture.width / picture.height;
    const people = await detector.detect(picture, timeMs, headcount.wanted);
    if (signal.aborted) return;
    const reading = classifier.read({ timeMs, aspect, people });
    headcount.follow(reading, people.length, timeMs);
    yield { reading, player: people[reading.playerIndex ?? -1] ?? null };
  }
}

/** Found out first, so that a phone that cannot run the model is spared the download and the question. */
function requireWebGl(): void {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new Trouble("no_webgl");
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}
