import type { PhoneLink } from "../net/phone-link.ts";
import { timeLeft } from "../ui/clock-gauges.ts";
import { el } from "../ui/dom.ts";
import { icon } from "../ui/icon.ts";
import { guardTaps } from "../ui/tap-guard.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button } from "../ui/widgets.ts";
import { commonWords } from "../words/common.ts";
import { groupWords } from "../words/groups.ts";
import { phoneWords } from "../words/phone.ts";
import { hostMenu } from "./host-menu.ts";
import { languageField } from "./language-field.ts";
import { openSheet } from "./sheet.ts";
import "./adult-page.css";

/** For the phone of an adult in charge: the host's controls, and nothing to play with. */
export function adultPage(link: PhoneLink, onLeave: () => void, signal: AbortSignal): HTMLElement {
  watchLobby(
    link,
    signal,
    ({ phase }) => phase,
    (phase) => {
      document.body.dataset.phase = phase;
    },
  );
  const leave = button(groupWords.leave(), () =>
    openSheet(phoneWords.askToLeave(), signal, (_, close) => [
      el("div", {}, groupWords.keepsControls()),
      button(phoneWords.leaveAnyway(), onLeave),
      button(phoneWords.stay(), close, "main"),
    ]),
  );
  const title = el("div", {}, el("h1", {}, groupWords.youAreInCharge()), el("small", {}, groupWords.notPlaying()));
  const controls = hostMenu(link, () => {}, signal);
  const heading = el("h2", { className: "unseen" }, commonWords.hostControls());
  const header = el("header", {}, icon("crown"), title, leave);
  return guardTaps(
    el("main", { className: "adult" }, header, timeLeft(link, signal), heading, controls, languageField()),
  );
}
