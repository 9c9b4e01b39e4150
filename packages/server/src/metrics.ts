import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const BUCKETS_MS = [0.25, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 15, 20, 33, 50, 100, 250];

/** What /metrics reports, for this process. */
export class Metrics {
  readonly registry = new Registry();
  readonly tickDuration = this.#timing("romp_tick_duration_seconds", "Time taken to step one batch of sessions");
  readonly tickLateness = this.#timing("romp_tick_lateness_seconds", "How long after its deadline a batch began");
  readonly players = new Gauge({ name: "romp_players", help: "Seats taken", registers: [this.registry] });
  readonly refused = new Counter({
    name: "romp_messages_refused_total",
    help: "Messages and joins refused",
    labelNames: ["reason"],
    registers: [this.registry],
  });
  readonly saveFailures = new Counter({
    name: "romp_save_failures_total",
    help: "Attempts to save a world or a party that failed",
    registers: [this.registry],
  });

  constructor() {
    // By default its event loop probe would wake an idle server 100 times a second.
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 500 });
  }

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect(): void {
        this.set(read());
      },
    });
  }

  #timing(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: BUCKETS_MS.map((ms) => ms / 1000), registers: [this.registry] });
  }
}
