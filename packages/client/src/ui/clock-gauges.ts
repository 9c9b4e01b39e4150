/** The time left and the shared goal, alike on every screen. */
import type { ClockStatus } from "@romp/shared/protocol/clock";
import type { Link } from "../net/link.ts";
import { clockWords } from "../words/clock.ts";
import { el, fill } from "./dom.ts";
import { drawing, icon } from "./icon.ts";
import { watchLobby } from "./watch-lobby.ts";
import "./clock-gauges.css";

const STOPWATCH = "M12 6a7.5 7.5 0 100 15 7.5 7.5 0 000-15M12 10v4l2.5 1.5M9.5 2.5h5";

export type Goal = Pick<ClockStatus, "stars" | "goal">;

/** A goal that was missed is no failure. */
export const goalHeadline = ({ stars, goal }: Goal): string =>
  stars >= goal ? clockWords.reached() : clockWords.collected({ stars });

export function timeLeft(link: Link, signal: AbortSignal): HTMLElement {
  const digits = el("b");
  const timer = el("span", { className: "time-left", role: "timer" }, drawing("ui-icon", 24, STOPWATCH), digits);
  watchLobby(
    link,
    signal,
    ({ clock, cup }) => (clock && cup?.stage !== "finale" ? clock.secondsLeft : null),
    (seconds) => {
      timer.hidden = seconds === null;
      if (seconds === null) return;
      timer.ariaLabel = clockWords.timeLeft();
      fill(digits, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    },
  );
  return timer;
}

/** Hidden until there is a goal, which is as the first game of a Cup played together starts. */
export function goalMeter(link: Link, signal: AbortSignal): HTMLElement {
  const [level, text] = [el("i"), el("b")];
  const meter = el("span", { className: "goal-meter" }, level, icon("star"), text);
  watchLobby(
    link,
    signal,
    ({ clock }) => (clock?.isTogether && clock.goal > 0 ? { stars: clock.stars, goal: clock.goal } : null),
    (goal) => {
      meter.hidden = !goal;
      if (!goal) return;
      level.style.width = `${Math.min(100, (100 * goal.stars) / goal.goal)}%`;
      const isReached = goal.stars >= goal.goal;
      meter.classList.toggle("reached", isReached);
      fill(text, isReached ? clockWords.collected(goal) : clockWords.stars(goal));
    },
  );
  return meter;
}
