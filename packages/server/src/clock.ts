/** Time as the server sees it. Tests supply one that they move by hand. */
export interface Clock {
  /** Monotonic ms. */
  now(): number;
  /** Ms since 1970, for what outlives the process. */
  wallMs(): number;
  /** Returns a function that cancels it. */
  after(delayMs: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  wallMs: () => Date.now(),
  after(delayMs, callback) {
    // Node would round down, and so run it early.
    const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};

/** Repeats until the returned function is called. */
export function every(clock: Clock, intervalMs: number, callback: () => void): () => void {
  const again = (): void => {
    cancel = clock.after(intervalMs, again);
    callback();
  };
  let cancel = clock.after(intervalMs, again);
  return () => cancel();
}

/** Whether `work` is done in time. It carries on either way. */
export function within(clock: Clock, limitMs: number, work: Promise<unknown>): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const cancel = clock.after(limitMs, () => resolve(false));
  void work.then(() => resolve(true));
  return promise.finally(cancel);
}
