/**
 * Keeps the screen on until `signal` aborts, where the browser can: pages on plain HTTP get no wake lock.
 * The browser drops the lock whenever the page is hidden, and Safari grants one only after a touch.
 */
export function holdWakeLock(signal?: AbortSignal): void {
  if (!navigator.wakeLock) return;
  let lock: WakeLockSentinel | null = null;
  let asking = false;

  const take = async (): Promise<void> => {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    // Battery savers refuse. The next touch or return asks again.
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
    if (signal?.aborted) await lock?.release();
  };

  document.addEventListener("visibilitychange", take, { signal });
  addEventListener("pointerup", take, { signal });
  signal?.addEventListener("abort", () => lock?.release());
  void take();
}
