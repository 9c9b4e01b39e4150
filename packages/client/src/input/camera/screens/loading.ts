import { el, fill } from "../../../ui/dom.ts";
import { words } from "../../../words/camera.ts";
import type { Loading } from "../tracking.ts";
import { steps } from "./card.ts";

function statusOf({ hasCamera, downloaded }: Loading): string {
  if (downloaded < 1) return words.downloading({ percent: Math.floor(downloaded * 100) });
  return hasCamera ? words.warmingUp() : words.allowCamera();
}

/** The wait is the one moment when the phone is still in hand, so it is spent on what to do next. */
export function loadingPanel(): { element: HTMLElement; show(loading: Loading): void } {
  const status = el("strong");
  const bar = el("progress", { ariaLabel: words.downloadBar() });
  const element = el(
    "div",
    { className: "camera-loading" },
    status,
    bar,
    steps(words.stepProp(), words.stepBack(), words.stepStill()),
    el("p", {}, words.assists(), " ", words.sitting()),
  );
  return {
    element,
    show(loading): void {
      bar.value = loading.downloaded;
      fill(status, statusOf(loading));
    },
  };
}
