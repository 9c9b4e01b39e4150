/** Typed events. */
export class Emitter<Events> {
  readonly #listeners = new Map<keyof Events, Set<(data: never) => void>>();

  /** Listens until `signal` aborts, or for good. */
  on<Type extends keyof Events>(type: Type, listener: (data: Events[Type]) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    signal?.addEventListener("abort", () => listeners.delete(listener));
  }

  protected emit<Type extends keyof Events>(type: Type, data: Events[Type]): void {
    for (const listener of [...(this.#listeners.get(type) ?? [])]) listener(data as never);
  }
}
