import { type Body, blendBodies } from "./body.ts";

const KEPT_MS = 700;

interface Sample {
  timeMs: number;
  body: Body;
}

/** The last moments of a body, looked up by time so that no rule counts frames. */
export class BodyHistory {
  readonly #samples: Sample[] = [];
  #latest: Sample;

  constructor(body: Body, timeMs: number) {
    this.#latest = { body, timeMs };
  }

  add(body: Body, timeMs: number): void {
    this.#samples.push(this.#latest);
    this.#latest = { body, timeMs };
    while (timeMs - (this.#samples[1]?.timeMs ?? timeMs) > KEPT_MS) this.#samples.shift();
  }

  /** Between frames it interpolates; before the oldest one kept, it gives that one. */
  ago(agoMs: number): Body {
    const timeMs = this.#latest.timeMs - agoMs;
    const index = this.#samples.findLastIndex((sample) => sample.timeMs <= timeMs);
    const before = this.#samples[index];
    const after = this.#samples[index + 1] ?? this.#latest;
    if (!before) return after.body;
    return blendBodies(before.body, after.body, (timeMs - before.timeMs) / (after.timeMs - before.timeMs));
  }

  /** How far a measure has ranged lately, or over all that is kept. */
  range(measure: (body: Body) => number, withinMs = Number.POSITIVE_INFINITY): number {
    const recent = this.#samples.filter(({ timeMs }) => this.#latest.timeMs - timeMs <= withinMs);
    const values = [...recent, this.#latest].map(({ body }) => measure(body));
    return Math.max(...values) - Math.min(...values);
  }
}
