import { Refusal } from "@romp/shared/protocol/codes";
import type { DoorState } from "@romp/shared/protocol/room";
import { api } from "./api.ts";

/** The server answers within 25 s, so a request older than this went down with a network. */
const GIVE_UP_MS = 35_000;
const RETRY_MS = 3000;

/** Resolves after `ms`, or at the first of `type` on `target` if that comes sooner. */
function pause(ms: number | null, type: string, target: EventTarget): Promise<void> {
  const over = new AbortController();
  return new Promise<void>((resolve) => {
    const timer = ms === null ? undefined : setTimeout(resolve, ms);
    over.signal.addEventListener("abort", () => clearTimeout(timer));
    target.addEventListener(type, () => resolve(), { signal: over.signal });
  }).finally(() => over.abort());
}

interface DoorWatcher {
  /** The session that the page believes is in the room, null for none, or undefined before it knows. */
  known(): string | null | undefined;
  heard(state: DoorState): void;
  /** Unless `isFinal`, it keeps trying. */
  failed(message: string, isFinal: boolean): void;
}

/** Follows a saved room until `signal` aborts. A hidden page hears nothing, so a forgotten tab never takes a seat. */
export async function watchDoor(door: string, watcher: DoorWatcher, signal: AbortSignal): Promise<void> {
  let hasFailed = false;
  while (!signal.aborted) {
    if (document.hidden) {
      await pause(null, "visibilitychange", document);
      continue;
    }
    const asking = new AbortController();
    const stop = (): void => asking.abort();
    const timer = setTimeout(stop, GIVE_UP_MS);
    signal.addEventListener("abort", stop, { signal: asking.signal });
    document.addEventListener("visibilitychange", stop, { signal: asking.signal });
    const known: string | null | undefined = hasFailed ? undefined : watcher.known();
    const query: string = known === undefined ? "" : `?while=${known ?? "closed"}`;
    const answer: DoorState | Error = await api<DoorState>(`/doors/${door}${query}`, { signal: asking.signal }).catch(
      (error) => error,
    );
    const wasStopped = asking.signal.aborted;
    clearTimeout(timer);
    stop();
    if (wasStopped) continue;
    hasFailed = answer instanceof Error;
    if (answer instanceof Error) {
      const isFinal = answer instanceof Refusal && answer.code === "NOT_FOUND";
      watcher.failed(answer.message, isFinal);
      if (isFinal) return;
      // The jitter keeps a class from returning in step.
      await pause(RETRY_MS * (1 + Math.random()), "online", window);
    } else watcher.heard(answer);
  }
}
