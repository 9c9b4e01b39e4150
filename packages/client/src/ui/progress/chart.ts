import { type Profile, WAYS } from "@romp/shared/protocol/progress";
import { language } from "@romp/shared/words/language";
import { progressWords } from "../../words/progress.ts";
import { el } from "../dom.ts";
import { lastDays, minutesOf } from "./weeks.ts";

const WEEKS = 4;
/** The top of the scale is a multiple of this. */
const STEP_MINUTES = 5;

export const shortDate = (dateMs: number): string =>
  new Date(dateMs).toLocaleDateString(language(), { day: "numeric", month: "short", timeZone: "UTC" });

/** A bar for each day, with the body's minutes at its foot and the thumb's faintly on top. */
export function chart(profile: Profile): HTMLElement {
  const days = lastDays(profile, 7 * WEEKS);
  const mostMs = Math.max(1, ...days.map(({ body, thumb }) => body + thumb));
  const minutes = STEP_MINUTES * Math.ceil(mostMs / 60_000 / STEP_MINUTES);
  const bars = days.map((day) => {
    const said = { day: shortDate(day.dateMs), body: minutesOf(day.body), thumb: minutesOf(day.thumb) };
    const parts = WAYS.map(
      (way) => day[way] > 0 && el("i", { className: way, style: { height: `${day[way] / 600 / minutes}%` } }),
    );
    const label = progressWords.chartDay(said);
    return el("span", parts.some(Boolean) ? { role: "img", ariaLabel: label, title: label } : {}, ...parts);
  });
  const weekStarts = days.filter((_, index) => index % 7 === 0);
  return el(
    "figure",
    { className: "progress-chart", ariaLabel: progressWords.chart({ weeks: WEEKS }) },
    el(
      "figcaption",
      {},
      el("span", {}, progressWords.minutes({ minutes })),
      ...WAYS.map((way) => el("span", {}, el("i", { className: way }), progressWords[way]())),
    ),
    el("div", { className: "progress-bars" }, ...bars),
    el("div", { className: "progress-dates" }, ...weekStarts.map(({ dateMs }) => el("span", {}, shortDate(dateMs)))),
  );
}
