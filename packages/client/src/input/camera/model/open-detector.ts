import type { Skeleton } from "../classifier/skeleton.ts";
import { Trouble } from "../trouble.ts";
import type { Delegate, Detector, ModelFiles, WorkerRequest } from "./detector.ts";
import { callsTo } from "./worker-calls.ts";

export interface PlacedDetector extends Detector {
  thread: "worker" | "page";
}

/** Runs the model in a worker, or on the page where workers have no WebGL (Safari before 17). Aborting closes it. */
export async function openDetector(files: ModelFiles, signal: AbortSignal): Promise<PlacedDetector> {
  try {
    return await inWorker(files, signal).catch(() => onPage(files, signal));
  } catch (cause) {
    throw new Trouble("model", cause);
  }
}

async function inWorker(files: ModelFiles, signal: AbortSignal): Promise<PlacedDetector> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./pose-worker.ts", import.meta.url), { type: "module" });
  const close = (): void => worker.terminate();
  signal.addEventListener("abort", close);
  const ask = callsTo<WorkerRequest, Delegate | Skeleton[]>(worker);
  try {
    const delegate = (await ask({ files })) as Delegate;
    return {
      thread: "worker",
      delegate,
      detect: (picture, timeMs, maxPeople) => ask({ picture, timeMs, maxPeople }, [picture]) as Promise<Skeleton[]>,
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

async function onPage(files: ModelFiles, signal: AbortSignal): Promise<PlacedDetector> {
  signal.throwIfAborted();
  const { openLandmarker } = await import("./landmarker.ts");
  const detector = await openLandmarker(files, () => document.createElement("canvas"));
  if (signal.aborted) detector.close();
  signal.addEventListener("abort", () => detector.close());
  return { ...detector, thread: "page" };
}
