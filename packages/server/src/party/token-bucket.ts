/** Allows a burst of `capacity`, and then `perSecond`. */
export class TokenBucket {
  readonly #capacity: number;
  readonly #perMs: number;
  #tokens: number;
  #countedAtMs = 0;

  constructor(capacity: number, perSecond: number) {
    this.#capacity = capacity;
    this.#perMs = perSecond / 1000;
    this.#tokens = capacity;
  }

  take(nowMs: number): boolean {
    if (this.#count(nowMs) < 1) return false;
    this.#tokens--;
    return true;
  }

  giveBack(): void {
    this.#tokens++;
  }

  isFull(nowMs: number): boolean {
    return this.#count(nowMs) >= this.#capacity;
  }

  #count(nowMs: number): number {
    this.#tokens = Math.min(this.#capacity, this.#tokens + (nowMs - this.#countedAtMs) * this.#perMs);
    this.#countedAtMs = nowMs;
    return this.#tokens;
  }
}

/** A bucket for each address. Full ones are forgotten, oldest first, as new ones are made. */
export class BucketsByAddress {
  readonly #buckets = new Map<string, TokenBucket>();
  readonly #make: () => TokenBucket;

  constructor(capacity: number, perSecond: number) {
    this.#make = () => new TokenBucket(capacity, perSecond);
  }

  of(address: string, nowMs: number): TokenBucket {
    const bucket = this.#buckets.get(address) ?? this.#make();
    this.#buckets.delete(address);
    for (const [oldest, itsBucket] of this.#buckets) {
      if (!itsBucket.isFull(nowMs)) break;
      this.#buckets.delete(oldest);
    }
    this.#buckets.set(address, bucket);
    return bucket;
  }
}
