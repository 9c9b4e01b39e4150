import type { Body } from "./body.ts";
import { BodyHistory } from "./body-history.ts";
import type { Person } from "./crowd.ts";
import { JitterMeter } from "./jitter.ts";
import { Moves } from "./moves/moves.ts";
import { PlankDetector } from "./moves/plank.ts";
import { Smoother } from "./smoothing.ts";

/** All that depends on seeing one person without a break. After a break it is replaced, so no move spans the gap. */
export class Sighting {
  readonly person: Person;
  readonly history: BodyHistory;
  readonly plank = new PlankDetector();
  readonly jitter = new JitterMeter();
  readonly moves = new Moves();
  readonly #smoother: Smoother;
  timeMs: number;
  elapsedMs = 0;
  body: Body;

  constructor(person: Person) {
    this.person = person;
    this.body = person.body;
    this.timeMs = person.seenAtMs;
    this.history = new BodyHistory(this.body, this.timeMs);
    this.#smoother = new Smoother(this.body);
  }

  /** Takes in the person's latest frame. */
  advance(): void {
    this.elapsedMs = this.person.seenAtMs - this.timeMs;
    this.timeMs = this.person.seenAtMs;
    this.body = this.#smoother.next(this.person.body, this.elapsedMs);
    this.history.add(this.body, this.timeMs);
  }
}
