import { model, type PoseFile, runtime } from "virtual:pose-files";
import { openCache } from "../../../net/storage.ts";
import { Trouble } from "../trouble.ts";
import type { ModelFiles } from "./detector.ts";

const CACHE_NAME = "romp-pose";

/**
 * Fetches the model once per phone. Chromium keeps nothing in its HTTP cache from a page with a certificate warning,
 * but Cache Storage works there.
 */
export async function downloadModel(onProgress: (share: number) => void, signal: AbortSignal): Promise<ModelFiles> {
  // Private browsing may refuse storage, and a full phone may refuse the write. Either only costs a download.
  const cache = await openCache(CACHE_NAME);
  let loadedBytes = 0;
  const count = (bytes: number): void => {
    loadedBytes += bytes;
    onProgress(loadedBytes / (runtime.sizeBytes + model.sizeBytes));
  };
  const load = async (file: PoseFile): Promise<Uint8Array> => {
    const kept = await cache?.match(file.url);
    const bytes = await readWhole(kept ?? (await fetch(file.url, { signal, cache: "no-store" })), file, count);
    if (!kept) await cache?.put(file.url, new Response(bytes)).catch(() => {});
    return bytes;
  };
  try {
    const [runtimeBytes, modelBytes] = await Promise.all([load(runtime), load(model)]);
    for (const request of (await cache?.keys()) ?? []) {
      if (![runtime, model].some(({ url }) => request.url.endsWith(url))) await cache?.delete(request);
    }
    return { runtime: runtimeBytes, model: modelBytes };
  } catch (cause) {
    throw new Trouble("download", cause);
  }
}

async function readWhole(
  response: Response,
  { url, sizeBytes }: PoseFile,
  count: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const bytes = new Uint8Array(sizeBytes);
  const reader = response.body.getReader();
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value, filled);
    filled += chunk.value.length;
    count(chunk.value.length);
  }
  if (filled !== sizeBytes) throw new Error(`${url} gave ${filled} bytes of ${sizeBytes}`);
  return bytes;
}
