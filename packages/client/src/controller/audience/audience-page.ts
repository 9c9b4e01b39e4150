import type { PhoneLink } from "../../net/phone-link.ts";
import { cheerPicture } from "../../ui/cheer-picture.ts";
import { el, fill } from "../../ui/dom.ts";
import { guardTaps } from "../../ui/tap-guard.ts";
import { button } from "../../ui/widgets.ts";
import { audienceWords } from "../../words/audience.ts";
import { phoneWords } from "../../words/phone.ts";
import { languageField } from "../language-field.ts";
import { cheerBar } from "./cheer-bar.ts";
import { backingPicks, gamePicks } from "./picks.ts";
import { watchAudience } from "./watch-audience.ts";
import "./audience-page.css";

function queueCard(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const text = el("p", { role: "status" });
  const change = button(null, () => link.send("audience:queue", { wantsSeat: link.audienceStatus?.place === null }));
  watchAudience(
    link,
    signal,
    ({ admission }, { place }) => ({ place, isLocked: admission === "locked" }),
    ({ place, isLocked }) => {
      const why = isLocked ? audienceWords.locked() : audienceWords.seatSoon();
      if (place === null) fill(text, el("b", {}, audienceWords.watching()));
      else fill(text, el("b", {}, place === 1 ? audienceWords.next() : audienceWords.place({ place })), " ", why);
      fill(change, place === null ? audienceWords.wantSeat() : phoneWords.justWatch());
      change.classList.toggle("main", place === null);
    },
  );
  return el("div", { className: "audience-queue" }, text, change);
}

/** For a phone with no seat: its place in the queue, the vote, a player to back, and cheers. */
export function audiencePage(link: PhoneLink, onLeave: () => void, signal: AbortSignal): HTMLElement {
  const count = el("small");
  watchAudience(
    link,
    signal,
    ({ audience, phase }) => ({ audience, phase }),
    ({ audience, phase }) => {
      if (!signal.aborted) document.body.dataset.phase = phase;
      // The count trails its newest member by a moment.
      fill(count, cheerPicture("eye"), audienceWords.count({ count: Math.max(1, audience) }));
    },
  );
  const title = el("div", {}, el("h1", {}, audienceWords.title()), count);
  const header = el("header", {}, title, button(audienceWords.leave(), onLeave));
  return el(
    "main",
    { className: "audience" },
    guardTaps(el("div", { className: "audience-top" }, header, queueCard(link, signal))),
    el("div", { className: "audience-picks" }, gamePicks(link, signal), backingPicks(link, signal), languageField()),
    cheerBar(link),
  );
}
