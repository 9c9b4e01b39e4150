import { el, fill } from "../../../ui/dom.ts";
import type { Loading } from "../tracking.ts";
import { steps } from "./card.ts";

function statusOf({ hasCamera, downloaded }: Loading): string {
  if (downloaded < 1) return `Getting the move tracker… ${Math.floor(downloaded * 100)}%`;
  return hasCamera ? "Warming up…" : "Allow the camera to go on";
}

/** The wait is the one moment when the phone is still in hand, so it is spent on what to do next. */
export function loadingPanel(): { element: HTMLElement; show(loading: Loading): void } {
  const status = el("strong");
  const bar = el("progress", { ariaLabel: "Downloading the move tracker" });
  const element = el(
    "div",
    { className: "camera-loading" },
    status,
    bar,
    steps(
      "*Prop up* your phone by the big screen.",
      "*Step back* until it sees all of you.",
      "*Stand still*, then put *both hands up*.",
    ),
    el("p", {}, "Can't jump or plank? A held squat flies too, and the menu has assists."),
  );
  return {
    element,
    show(loading): void {
      bar.value = loading.downloaded;
      fill(status, statusOf(loading));
    },
  };
}
