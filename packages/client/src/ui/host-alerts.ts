import type { Applicant } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";
import { commonWords } from "../words/common.ts";
import { el, fill } from "./dom.ts";
import { guardTaps } from "./tap-guard.ts";
import { watchLobby } from "./watch-lobby.ts";
import { button } from "./widgets.ts";
import { around } from "./wording.ts";
import "./host-panel.css";

/** A crowd at the door must not push the game off the screen. The rest move up as these are answered. */
const APPLICANTS_SHOWN = 2;

function applicantCard(link: Link, { playerId, name, role }: Applicant): HTMLElement {
  const answer = (admit: boolean) => (): void => link.send("admit_player", { playerId, admit });
  const request =
    role === "display"
      ? [commonWords.screenKnocks()]
      : around(el("bdi", {}, name), (name) => commonWords.personKnocks({ name }));
  return el(
    "div",
    {},
    el("p", {}, ...request),
    button(commonWords.letIn(), answer(true), "main"),
    button(commonWords.turnAway(), answer(false)),
  );
}

/** What a host must notice without opening anything: people at the door, and a world that is not being saved. */
export function hostAlerts(link: Link, signal: AbortSignal): HTMLElement {
  const alerts = el("div", { className: "host-alerts", ariaLive: "polite" });
  watchLobby(
    link,
    signal,
    ({ applicants, saveFailing }) => ({ applicants: applicants.slice(0, APPLICANTS_SHOWN), saveFailing }),
    ({ applicants, saveFailing }) => {
      alerts.classList.toggle("knocking", applicants.length > 0);
      fill(
        alerts,
        saveFailing && el("div", {}, el("p", {}, commonWords.saveFailing())),
        ...applicants.map((applicant) => applicantCard(link, applicant)),
      );
    },
  );
  return guardTaps(alerts);
}
