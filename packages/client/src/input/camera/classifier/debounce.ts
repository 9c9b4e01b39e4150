/** Follows a value, but believes a change only once it has lasted. */
export class Debounce<Value> {
  value: Value;
  #pending: Value;
  #pendingSinceMs = 0;

  constructor(initial: Value) {
    this.value = initial;
    this.#pending = initial;
  }

  reset(value: Value): void {
    this.value = value;
    this.#pending = value;
  }

  next(seen: Value, timeMs: number, holdMs: number): Value {
    if (seen !== this.#pending) {
      this.#pending = seen;
      this.#pendingSinceMs = timeMs;
    }
    if (timeMs - this.#pendingSinceMs >= holdMs) this.value = seen;
    return this.value;
  }
}
