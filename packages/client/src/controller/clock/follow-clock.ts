/** A Cup by the clock on a phone: the time and the goal, and what to do when thumbs do not count. */
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { PhoneLink } from "../../net/phone-link.ts";
import { goalMeter, timeLeft } from "../../ui/clock-gauges.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { clockWords, exerciseWords } from "../../words/clock.ts";
import "./follow-clock.css";

/** In the stages where the usual prompt would ask for a Ready that nothing is waiting for. */
function callOf({ cup, clock }: Lobby): string | null {
  if (clock?.exercise) return exerciseWords[clock.exercise]();
  if (cup?.stage !== "rest") return null;
  return clock?.isTogether ? clockWords.wellPlayed() : clockWords.breather();
}

export function followClock(link: PhoneLink, page: HTMLElement, cupPanel: HTMLElement, signal: AbortSignal): void {
  const call = el("p", { role: "status" });
  const gauges = el("div", {}, timeLeft(link, signal), goalMeter(link, signal));
  const bar = el("div", { className: "clock-bar" }, gauges, call);
  const note = el("div", { className: "bodies-note", role: "status" });
  cupPanel.before(bar);
  page.append(note);
  watchLobby(
    link,
    signal,
    (lobby) => {
      const { cup, clock, clockPlan, phase, paused } = lobby;
      const isOnThumbs = link.slot?.playsWith === "touch" && !link.slot.mayUseThumbs;
      return {
        isShown: clock !== null && cup?.stage !== "finale" && phase !== "playing",
        isTogether: clock?.isTogether === true,
        text: paused ? null : callOf(lobby),
        isCarried: cup !== null && clockPlan?.bodiesOnly === true && isOnThumbs && phase !== "results",
        isPlaying: phase === "playing",
      };
    },
    ({ isShown, isTogether, text, isCarried, isPlaying }) => {
      bar.hidden = !isShown;
      note.hidden = !isCarried;
      page.classList.toggle("together", isTogether);
      page.classList.toggle("called", text !== null);
      page.classList.toggle("carried", isCarried);
      fill(call, text);
      const advice = isPlaying ? clockWords.copyHero() : clockWords.pickBody();
      fill(note, el("h2", {}, clockWords.bodiesOnly()), el("p", {}, advice));
    },
  );
}
