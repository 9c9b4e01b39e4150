import type { PoseFile } from "virtual:pose-files";
import { openCache } from "../../../net/storage.ts";
import { Trouble } from "../trouble.ts";

/** The files of one model, and the cache that holds them and nothing else. */
interface ModelSource<Name extends string> {
  cacheName: string;
  files: Record<Name, PoseFile>;
}

/**
 * Fetches a model once per device. Chromium keeps nothing in its HTTP cache from a page with a certificate warning,
 * but Cache Storage works there.
 */
export async function downloadModel<Name extends string>(
  { cacheName, files }: ModelSource<Name>,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Record<Name, Uint8Array>> {
  const wanted = Object.entries<PoseFile>(files);
  const totalBytes = wanted.reduce((sum, [, { sizeBytes }]) => sum + sizeBytes, 0);
  // Private browsing may refuse storage, and a full phone may refuse the write. Either only costs a download.
  const cache = await openCache(cacheName);
  let loadedBytes = 0;
  const count = (bytes: number): void => {
    loadedBytes += bytes;
    onProgress(loadedBytes / totalBytes);
  };
  const load = async (file: PoseFile): Promise<Uint8Array> => {
    const kept = await cache?.match(file.url);
    const bytes = await readWhole(kept ?? (await fetch(file.url, { signal, cache: "no-store" })), file, count);
    if (!kept) await cache?.put(file.url, new Response(bytes)).catch(() => {});
    return bytes;
  };
  try {
    const loaded = await Promise.all(wanted.map(async ([name, file]) => [name, await load(file)]));
    for (const request of (await cache?.keys()) ?? []) {
      if (!wanted.some(([, { url }]) => request.url.endsWith(url))) await cache?.delete(request);
    }
    return Object.fromEntries(loaded);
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
