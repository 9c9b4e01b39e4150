import type { Skeleton } from "../classifier/skeleton.ts";

export interface ModelFiles {
  runtime: Uint8Array;
  model: Uint8Array;
}

export type Delegate = "GPU" | "CPU";

/** Finds people in pictures, one picture at a time. */
export interface Detector {
  delegate: Delegate;
  /** Finds up to `maxPeople`, and closes `picture`. A change of `maxPeople` restarts the model. */
  detect(picture: ImageBitmap, timeMs: number, maxPeople: number): Promise<Skeleton[]>;
  close(): void;
}

export type WorkerRequest = { files: ModelFiles } | { picture: ImageBitmap; timeMs: number; maxPeople: number };
