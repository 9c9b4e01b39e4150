/** One profile, as a phone and the host's panel both show it. */
import { type Profile, WAYS, type Way } from "@romp/shared/protocol/progress";
import { language } from "@romp/shared/words/language";
import { progressWords } from "../../words/progress.ts";
import { type Child, el, fill } from "../dom.ts";
import type { GameMenu } from "../game-menu.ts";
import { button, choice } from "../widgets.ts";
import { isolated } from "../wording.ts";
import { chart, shortDate } from "./chart.ts";
import { markText } from "./mark-text.ts";
import { lastDays, minutesOf, sum } from "./weeks.ts";
import "./progress.css";

function totals(profile: Profile): HTMLElement {
  const figure = (ms: number, label: string): HTMLElement =>
    el("p", {}, el("b", {}, minutesOf(ms).toLocaleString(language())), " ", label);
  return el(
    "div",
    { className: "progress-totals" },
    figure(sum(lastDays(profile, 7).map(({ body }) => body)), progressWords.lastWeek()),
    figure(sum(profile.days.map(({ way, activeMs }) => (way === "body" ? activeMs : 0))), progressWords.allTime()),
  );
}

/** A course that has changed since goes by its date. */
function courseName({ game, course, edition }: Profile["bests"][number], today: string, games: GameMenu): string {
  if (edition && edition !== today && Date.parse(edition)) return shortDate(Date.parse(edition));
  const option = Object.values(games[game]?.options ?? {}).find(({ values }) => values.includes(course));
  return option?.nameOf?.(course) ?? course;
}

function bestsBy(way: Way, { bests, today }: Profile, games: GameMenu): HTMLElement[] {
  return bests
    .filter((best) => best.way === way)
    .map((best) => ({
      ...best,
      title: games[best.game]?.title ?? best.game,
      courseName: courseName(best, today, games),
    }))
    .sort((one, other) => `${one.title} ${one.course}`.localeCompare(`${other.title} ${other.course}`, language()))
    .map(({ game, value, title, courseName, isAssisted }) => {
      const mark = el("b");
      void markText(games[game], value).then((text) => fill(mark, text));
      const detail = [courseName, isAssisted && progressWords.assisted()].filter(Boolean).join(" · ");
      return el("li", {}, el("span", {}, title, " ", el("small", {}, detail)), mark);
    });
}

/** One way at a time. That keeps them apart, and the list short enough for a remote, which cannot scroll. */
function bestsOf(profile: Profile, games: GameMenu): Child[] {
  const ways = WAYS.filter((way) => profile.bests.some((best) => best.way === way));
  if (!ways[0]) return [el("p", {}, progressWords.noBests())];
  const list = el("ul", { className: "progress-bests" });
  const show = (way: Way): void => fill(list, ...bestsBy(way, profile, games));
  const tabs = choice(
    progressWords.bests(),
    ways.map((way) => [way, progressWords[way]()] as const),
    show,
  );
  tabs.show(ways[0]);
  show(ways[0]);
  return [tabs.element, list];
}

function download(profile: Profile): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(profile)], { type: "application/json" }));
  el("a", { href, download: `romp-${profile.name}-${profile.today}.json` }).click();
  // Safari reads it only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function actions(profile: Profile, onDelete: () => void): HTMLElement {
  const row = el("div", { className: "progress-actions" });
  const remove = button(progressWords.delete(), () => {
    const back = (): void => {
      offer();
      remove.focus();
    };
    const keep = button(progressWords.keep(), back, "main");
    const question = el("p", { role: "alert" }, progressWords.askToDelete({ name: isolated(profile.name) }));
    fill(row, question, button(progressWords.delete(), onDelete), keep);
    keep.focus();
  });
  const offer = (): void =>
    fill(
      row,
      button(progressWords.export(), () => download(profile)),
      remove,
    );
  offer();
  return row;
}

export function profileView(profile: Profile, games: GameMenu, onDelete: () => void): HTMLElement {
  return el(
    "div",
    { className: "progress" },
    totals(profile),
    chart(profile),
    ...bestsOf(profile, games),
    actions(profile, onDelete),
  );
}
