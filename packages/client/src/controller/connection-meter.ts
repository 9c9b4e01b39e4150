import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { phoneWords } from "../words/phone.ts";

const SAMPLES_KEPT = 3;
const REDRAW_MS = 500;
const GOOD_MS = 80;
const FAIR_MS = 200;

/** By the median of the last few round trips, so that one slow reply does not make it flicker. */
function qualityOf(roundTripsMs: readonly number[]): "good" | "fair" | "poor" {
  const recent = roundTripsMs.toSorted((a, b) => a - b);
  const medianMs = recent[(recent.length - 1) >> 1] ?? 0;
  if (medianMs <= GOOD_MS) return "good";
  return medianMs <= FAIR_MS ? "fair" : "poor";
}

export function connectionMeter(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const meter = el("div", { className: "connection", role: "img" }, el("i"), el("i"), el("i"));
  let roundTripsMs: number[] = [];
  const show = (): void => {
    meter.dataset.quality = link.stalled ? "poor" : qualityOf(roundTripsMs);
    meter.title = meter.ariaLabel = phoneWords.connection({ quality: meter.dataset.quality });
  };
  link.on(
    "roundTrip",
    ({ ms }) => {
      roundTripsMs = [...roundTripsMs, ms].slice(-SAMPLES_KEPT);
    },
    signal,
  );
  const timer = setInterval(show, REDRAW_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  show();
  return meter;
}
